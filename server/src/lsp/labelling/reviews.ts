import * as z from "zod";
import { seedGold } from "../../annotations/adjudication";
import type { AnchoredText } from "../../annotations/anchors";
import { compareAnnotators } from "../../annotations/comparison";
import type { Decision } from "../../annotations/decision";
import { labellersAmong } from "../../annotations/dismissals";
import { putDecision, removeDecision } from "../../annotations/edits";
import { annotationFilesOf, annotationPath, GOLD, isAnnotatorName } from "../../annotations/paths";
import { placeDecisions } from "../../annotations/placement";
import { readAnnotations, updateAnnotations } from "../../annotations/store";
import { adjudicationItems, leastCertainFirst, reviewItems } from "../../ide/review";
import { say } from "../../ide/wording";
import { InputError } from "../../text/errors";
import { isQuoted } from "../../text/quotations";
import type { OpenDocument } from "../documents/open-document";
import type { Advance } from "../long-work";
import type { DecideParams, Review, ReviewItem, ReviewParams } from "../protocol/labelling";
import type { Context } from "../service";

const modeSchema = z.enum(["documentOrder", "leastCertain", "adjudication"]);

/** Lists what there is to decide, and records decisions. Where the user is, the client knows. */
export class Reviews {
  constructor(private readonly context: Context) {}

  async review({ uri, mode }: ReviewParams, advance: Advance): Promise<Review> {
    const { configuration, decisions, surveyor } = this.context;
    const isAdjudication = modeSchema.parse(mode) === "adjudication";
    const { document, path } = this.find(uri);
    await configuration.settled;
    await decisions.adoptStrays(document);
    const { version, anchored, format } = document;
    const { annotator, review } = configuration.current;
    const { blind } = review;

    if (isAdjudication) {
      const items = await this.disputes(path, anchored, !blind);
      decisions.setAdjudicated(document, true);
      return { version, annotator: GOLD, blind: false, items: markQuoted(items, anchored) };
    }
    if (!isAnnotatorName(annotator)) throw this.refusal("noAnnotator");
    decisions.setAdjudicated(document, false);
    const prompts = await surveyor.survey({ source: anchored.source, format }, blind, advance);
    const items = reviewItems(prompts, await decided(annotationPath(path, annotator), anchored));
    const ordered = mode === "leastCertain" ? leastCertainFirst(items) : items;
    return { version, annotator, blind, items: markQuoted(ordered, anchored) };
  }

  async decide({ uri, version, annotator, predicate, decision }: DecideParams): Promise<void> {
    const { document, path } = this.find(uri);
    if (document.version !== version) throw this.refusal("textChanged");
    const { anchored } = document;
    await updateAnnotations(annotationPath(path, annotator), (lines) =>
      decision
        ? putDecision(lines, anchored, { ...decision, predicate })
        : removeDecision(lines, anchored, predicate),
    );
  }

  private async disputes(
    path: string,
    text: AnchoredText,
    hintsAreShown: boolean,
  ): Promise<ReviewItem[]> {
    const team = new Map<string, readonly Decision[]>();
    for (const { annotator, path: file } of await labellersAmong(await annotationFilesOf(path))) {
      if (annotator !== GOLD) team.set(annotator, await decided(file, text));
    }
    if (team.size < 2) throw this.refusal("noTeam");
    const comparisons = compareAnnotators(text.source, team);
    const gold = await updateAnnotations(annotationPath(path, GOLD), (lines) =>
      seedGold(lines, text, comparisons),
    );
    return adjudicationItems(comparisons, placeDecisions(gold, text).decisions, hintsAreShown);
  }

  private find(uri: string): { document: OpenDocument; path: string } {
    const document = this.context.workspace.get(uri);
    if (!document) throw this.refusal("notOpen");
    if (document.path === undefined) throw this.refusal("notOnDisk");
    return { document, path: document.path };
  }

  private refusal(reason: Parameters<typeof say>[1]): InputError {
    return new InputError(say(this.context.client.language, reason));
  }
}

function markQuoted(items: readonly ReviewItem[], { source }: AnchoredText): ReviewItem[] {
  return items.map((item) =>
    isQuoted(source, item.predicate.start) ? { ...item, quoted: true } : item,
  );
}

async function decided(file: string, text: AnchoredText): Promise<readonly Decision[]> {
  return placeDecisions(await readAnnotations(file), text).decisions;
}
