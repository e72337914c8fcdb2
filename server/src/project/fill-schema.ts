import * as z from "zod";

export const TEMPLATE_FIELDS = [
  "subject",
  "particle",
  "label",
  "english",
  "pronoun",
  "gloss",
  "predicate",
  "confidence",
] as const;

export type TemplateField = (typeof TEMPLATE_FIELDS)[number];

export const FIELD = /\{([^{}]*)\}/g;
export const FIELD_LIST = TEMPLATE_FIELDS.map((name) => `{${name}}`).join(" ");

/** Whether it has fields, and only those that there are. */
export function isTemplate(text: string): boolean {
  const names = Array.from(text.matchAll(FIELD), ([, name]) => name);
  return names.length > 0 && names.every((name) => TEMPLATE_FIELDS.some((it) => it === name));
}

export const TEMPLATE_RULE = `A template needs one or more of these fields, and no other: ${FIELD_LIST}.`;

const template = z.string().refine(isTemplate, TEMPLATE_RULE);
const word = z.string().trim().min(1);

const words = z.strictObject({
  author: word.default("私"),
  reader: word.default("あなた"),
  speaker: word.default("私"),
  listener: word.default("あなた"),
});

export const fillSchema = z
  .strictObject({
    template: template
      .default("{subject}{particle}")
      .describe(`What is written into the text. / 本文に書き込む内容。 ${FIELD_LIST}`),
    notes: z
      .boolean()
      .default(false)
      .describe(
        "In XLIFF and PO, add notes and leave the text alone. / XLIFF と PO では、本文を変えずに注記を付けます。",
      ),
    noteTemplate: template
      .default("{predicate}: {gloss} ({confidence})")
      .describe(`What a note says. / 注記の内容。 ${FIELD_LIST}`),
    everyPredicate: z
      .boolean()
      .default(false)
      .describe(
        "Fill in even what Japanese would not say: repeats, 誰か and 何か. / 繰り返しや「誰か」「何か」も含め、すべての述語に補います。",
      ),
    words: words
      .prefault({})
      .describe(
        "The {subject} for those whom the text does not name. / 筆者・読者・話し手・聞き手を表す {subject} の語。",
      ),
  })
  .describe("How subjects are filled in. / 主語の補い方。");

export type FillConfig = Readonly<z.output<typeof fillSchema>>;
