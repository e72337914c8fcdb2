import { l10n, type Memento, type QuickPickItem, window } from "vscode";
import type { FillChoices } from "../../../server/src/lsp/protocol/translating";
import { percent } from "../messages";
import { pick } from "../pick";

/** What is absent is left to shugo.json and the settings. */
export type Choices = Pick<FillChoices, "template" | "everyPredicate" | "notes" | "minConfidence">;
type Style = Omit<Choices, "minConfidence">;

const LAST_CHOICES = "fillChoices";
const PLAIN = "{subject}{particle}";
const CONFIDENCES = [0.9, 0.8, 0.7, 0.6, 0.5, 0.3, 0];

/** Each template, and what it makes of one sentence. */
const PRESETS: Readonly<Record<string, string>> = {
  [PLAIN]: "メロスは走った。",
  "（{subject}{particle}）": "（メロスは）走った。",
  "[{english}]": "[Melos]走った。",
  "[{label} {confidence}]": "[メロス 92%]走った。",
};

/** Asks how to fill subjects in, and remembers the answers for the workspace. */
export class FillDialog {
  constructor(private readonly memory: Memento) {}

  get last(): Choices {
    return this.memory.get(LAST_CHOICES, {});
  }

  async ask({ offerNotes }: { offerNotes: boolean }): Promise<Choices | undefined> {
    const style = await askStyle(this.last, offerNotes);
    const threshold = style && (await askConfidence(this.last.minConfidence));
    if (!threshold) return undefined;
    const choices = { ...style, minConfidence: threshold.value };
    await this.memory.update(LAST_CHOICES, choices);
    return choices;
  }
}

async function askStyle(last: Style, offerNotes: boolean): Promise<Style | undefined> {
  type Item = QuickPickItem & { style?: Style };
  const templates = new Set([...Object.keys(PRESETS), ...(last.template ? [last.template] : [])]);
  const notes = {
    label: l10n.t("As notes"),
    description: l10n.t("In XLIFF and PO, the text is left alone"),
    style: { notes: true },
  };
  const items: Item[] = [
    { label: l10n.t("Default"), description: l10n.t("As shugo.json says, or plain"), style: {} },
    ...Array.from(templates, (template) => ({
      label: PRESETS[template] ?? template,
      description: template in PRESETS ? template : undefined,
      style: styleOf(template),
    })),
    ...(offerNotes ? [notes] : []),
    { label: l10n.t("Another template…") },
  ];
  const active = items.find(
    ({ style }) => style?.template === last.template && style?.notes === last.notes,
  );
  const picked = await pick(items, { title: l10n.t("How to write the subjects in"), active });
  return picked && (picked.style ?? askTemplate(last.template));
}

async function askTemplate(last: string | undefined): Promise<Style | undefined> {
  const fields =
    "{subject} {particle} {label} {english} {pronoun} {gloss} {predicate} {confidence}";
  const template = await window.showInputBox({
    title: l10n.t("How to write the subjects in"),
    prompt: l10n.t("Fields: {0}", fields),
    value: last ?? PLAIN,
  });
  return template ? styleOf(template) : undefined;
}

/** Plain subjects must read as Japanese. Any other template is a gloss, which may repeat. */
function styleOf(template: string): Style {
  return { template, everyPredicate: template !== PLAIN, notes: false };
}

function askConfidence(last: number | undefined): Promise<{ value?: number } | undefined> {
  const items = [
    { label: l10n.t("Default"), description: l10n.t("As for hints"), value: undefined },
    ...CONFIDENCES.map((value) => ({
      label: value === 0 ? l10n.t("Any") : l10n.t("{0} or more", percent(value)),
      value,
    })),
  ];
  return pick(items, {
    title: l10n.t("How confident a subject must be"),
    placeholder: l10n.t("A subject that you have corrected counts as certain"),
    active: items.find(({ value }) => value === last),
  });
}
