import { l10n } from "vscode";
import type {
  Answer,
  Choice,
  Judgement,
  Referent,
  ReviewItem,
  Span,
} from "../../../server/src/lsp/protocol/labelling";
import { percent } from "../messages";
import { KEYED_STEPS, type KeyedStep, KEYS } from "./actions";
import { isSettled, type SessionState } from "./session";
import type { Button, PanelView } from "./view";

const CONTEXT = { before: 14, after: 6 } as const;

/** What it takes to put answers into words. */
interface Scene {
  readonly source: string;
  readonly labels: Readonly<Record<KeyedStep, string>>;
}

export function describeIdle(): PanelView {
  return {
    heading: l10n.t("Open a document, and choose how to label it."),
    choices: [
      { action: { name: "start" }, label: l10n.t("Review in document order") },
      { action: { name: "startLeastCertain" }, label: l10n.t("Review the least certain first") },
      { action: { name: "adjudicate" }, label: l10n.t("Adjudicate disagreements") },
    ],
    remarks: [],
    keys: [],
  };
}

export function describeSession(state: SessionState, source: string): PanelView {
  const { annotator, blind, items, current } = state;
  const decided = items.filter(({ decision }) => decision).length;
  const count = l10n.t("{0} of {1} decided", decided, items.length);
  const labels = stepLabels(current);
  const scene = { source, labels };
  return {
    heading: [annotator, count, ...(blind ? [l10n.t("blind")] : [])].join(" · "),
    context: current && contextOf(current.predicate, source),
    choices: (current?.choices ?? []).map((choice, index): Button => ({
      action: { name: "pick", choice: index + 1 },
      key: String(index + 1),
      label: describeJudgement(choice, scene),
      detail: detailOf(choice),
      isDefault: index === 0 && !blind && state.held.length === 0 && !isSettled(current),
    })),
    remarks: [
      ...remarksOn(state, scene),
      ...(decided === items.length ? [l10n.t("Nothing is left to decide.")] : []),
    ],
    keys: KEYED_STEPS.map((name) => ({ action: { name }, key: KEYS[name], label: labels[name] })),
    footer: l10n.t("Shift holds an answer, so that you can give several."),
    unfocused: l10n.t("Click here, or press Enter in the text, to use the keys."),
  };
}

function stepLabels(item: ReviewItem | undefined): Scene["labels"] {
  return {
    accept: l10n.t("Accept"),
    useSelection: l10n.t("Selected text"),
    author: item?.quoted ? l10n.t("Speaker") : l10n.t("Author"),
    reader: item?.quoted ? l10n.t("Listener") : l10n.t("Reader"),
    someone: l10n.t("Someone"),
    something: l10n.t("Something"),
    joint: l10n.t("Joint subject"),
    stated: l10n.t("Stated"),
    noSubject: l10n.t("No subject"),
    unsure: l10n.t("Unsure"),
    note: l10n.t("Note"),
    addPredicate: l10n.t("Add predicate"),
    undo: l10n.t("Undo"),
    clear: l10n.t("Clear"),
    previous: l10n.t("Previous"),
    next: l10n.t("Next"),
    cancel: l10n.t("Stop"),
  };
}

function contextOf({ start, end }: Span, source: string): PanelView["context"] {
  const before = source.slice(Math.max(0, start - CONTEXT.before), start);
  const after = source.slice(end, end + CONTEXT.after);
  // The cuts may halve a surrogate pair.
  return [
    before.replace(/^.*\n|^[\udc00-\udfff]/s, ""),
    source.slice(start, end),
    after.replace(/[\r\n].*|[\ud800-\udbff]$/s, ""),
  ];
}

function remarksOn({ current, held, saved }: SessionState, scene: Scene): string[] {
  const decision = current?.decision;
  return [
    held.length > 0 && l10n.t("Holding: {0}", describeAnswers(held, scene)),
    decision && l10n.t("Decided: {0}", describeJudgement(decision, scene)),
    decision?.note && l10n.t("Note: {0}", decision.note),
    saved && l10n.t("Saved: {0}", describeItem(saved, scene.source)),
  ].filter((remark) => typeof remark === "string");
}

function describeItem(item: ReviewItem, source: string): string {
  const { predicate, decision } = item;
  const scene = { source, labels: stepLabels(item) };
  const outcome = decision ? describeJudgement(decision, scene) : l10n.t("Undecided");
  return `${source.slice(predicate.start, predicate.end)} → ${outcome}`;
}

function detailOf({ confidence, backers = [] }: Choice): string {
  if (confidence !== undefined) return percent(confidence);
  return backers.map(({ annotator, note }) => annotator + (note ? ` (${note})` : "")).join(", ");
}

function describeJudgement({ verdict, answers }: Judgement, scene: Scene): string {
  const names = describeAnswers(answers, scene);
  if (verdict === "omitted") return names;
  const label = scene.labels[verdict === "subjectless" ? "noSubject" : verdict];
  return names ? `${label} (${names})` : label;
}

function describeAnswers(answers: readonly Answer[], { source, labels }: Scene): string {
  const nameOf = (referent: Referent): string =>
    referent.kind === "text" ? source.slice(referent.start, referent.end) : labels[referent.kind];
  return answers
    .map((answer) => (answer.kind === "joint" ? answer.members : [answer]).map(nameOf).join(" + "))
    .join(" / ");
}
