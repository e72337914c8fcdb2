import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import { GOLD, isAnnotatorName } from "../../annotations/paths";
import { decisionAt } from "../../annotations/placement";
import { antecedentOf, type Clause, clauseNear, clausesOf } from "../../ide/clauses";
import { keyOf, type Offer, offersFor, omission } from "../../ide/corrections";
import type { Excerpts } from "../../ide/excerpts";
import { type Audience, glossOf } from "../../ide/glosses";
import { isShown } from "../../ide/hints";
import { say } from "../../ide/wording";
import { DEFAULT_ANNOTATOR } from "../../project/stored-decisions";
import type { Analysis } from "../../subjects/analysis";
import { fullLabelOf } from "../../subjects/labels";
import type { Language } from "../../support/language";
import { cursorAt, surroundingsOf } from "../documents/cursor";
import { excerptsOf } from "../documents/excerpts";
import type { View } from "../documents/views";
import type { DecideParams, Judgement } from "../protocol/labelling";
import type { Correction, Corrections, CorrectionsParams } from "../protocol/writing";
import type { Context } from "../service";

/** What can be said of the predicate at the cursor. Each choice comes as the request to store it. */
export async function correctionsAt(
  context: Context,
  { uri, position }: CorrectionsParams,
  token: CancellationToken,
): Promise<Corrections | null> {
  const cursor = await cursorAt(context, { textDocument: { uri }, position }, token);
  if (!cursor) return null;
  const { view, offset } = cursor;
  const { document, config, settings, rulings } = view;
  const source = document.getText();
  const around = surroundingsOf(offset);
  const analysis = view.undecidedIn(around);
  const decided = view.analysisIn(around);
  const clause = clauseNear([...clausesOf(analysis), ...decided.resolutions], offset);
  if (!clause) return null;

  const { language } = context.client;
  const ruling = decisionAt(rulings, clause.predicate);
  const predicate = ruling?.predicate ?? clause.predicate;
  const annotator = annotatorOf(view, language);
  const target = { uri: document.uri, version: document.version, annotator, predicate };
  const note = ruling?.annotator === annotator ? ruling.note : undefined;
  const storing = (judgement: Judgement): DecideParams => ({
    ...target,
    decision: { ...judgement, suggested: !settings.review.blind, note },
  });
  const current = currentKey(clause, decided, view);
  const excerpts = await excerptsOf(document);

  const corrections: Correction[] = [
    ...offersFor(clause, { source, config, analysis }).map((offer) => ({
      ...describe(offer, clause, view, excerpts, { language, cast: config.cast }),
      ...(keyOf(offer.subject, clause.quoted) === current && { current: true as const }),
      params: storing(omission(offer.subject)),
    })),
    ...(["stated", "subjectless"] as const).map((verdict) => ({
      kind: "none" as const,
      label: say(language, verdict),
      ...(ruling?.verdict === verdict && { current: true as const }),
      params: storing({ verdict, answers: [] }),
    })),
  ];
  if (ruling && ruling.annotator !== GOLD) {
    const removal: DecideParams = { ...target, annotator: ruling.annotator, decision: null };
    corrections.push({ kind: "undo", label: say(language, "undo"), params: removal });
  }
  const range = document.rangeOf(predicate);
  return { predicate: { range, text: excerpts.textOf(predicate) }, corrections };
}

/** Refuses now, rather than after the user has chosen. */
function annotatorOf({ document, settings }: View, language: Language): string {
  const annotator = settings.annotator || DEFAULT_ANNOTATOR;
  if (document.path !== undefined && isAnnotatorName(annotator)) return annotator;
  const message = say(language, document.path === undefined ? "notOnDisk" : "noAnnotator");
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

function currentKey(clause: Clause, decided: Analysis, { settings }: View): string | undefined {
  const standing = decisionAt(decided.resolutions, clause.predicate);
  return standing && isShown(standing, settings)
    ? keyOf(standing.subject, clause.quoted)
    : undefined;
}

function describe(
  offer: Offer,
  { quoted }: Clause,
  { document }: View,
  excerpts: Excerpts,
  audience: Audience,
): Omit<Correction, "params"> {
  const { kind, subject, confidence } = offer;
  const mention = antecedentOf(offer);
  const excerpt = mention && excerpts.around(mention);
  return {
    kind,
    label: `${fullLabelOf(subject, quoted)}が`,
    detail: excerpt
      ? excerpt.before + excerpt.text + excerpt.after
      : glossOf(subject, quoted, audience),
    confidence,
    range: mention && document.rangeOf(mention),
  };
}
