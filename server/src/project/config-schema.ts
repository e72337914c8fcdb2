import * as z from "zod";
import { checksSchema } from "./checks-schema";
import { fillSchema } from "./fill-schema";

const name = z
  .string()
  .trim()
  .min(1)
  .refine((text) => !/\p{Cc}/u.test(text), "No line breaks or tabs / 改行やタブは使えません");
const globs = z.array(z.string().min(1));
const files = globs
  .optional()
  .describe(
    "Only in these files: globs, from this file's folder. / 対象のファイル（このフォルダーからの glob）。",
  );

const character = z.strictObject({
  name: name.describe("The name that hints use. / ヒントに表示する名前。"),
  aliases: z
    .array(name)
    .default([])
    .describe("Other words for the same one. / 同じ人物を指す別の呼び名。"),
  english: name.optional().describe("The name in a translation. / 訳文での名前。"),
  pronoun: name
    .optional()
    .describe("The pronoun in a translation, such as she. / 訳文での代名詞（she など）。"),
  files,
});

const narrator = z.strictObject({
  name: name.describe("Who 私 is, outside quotations. / 地の文の「私」が指す人物。"),
  files,
  heading: name
    .optional()
    .describe(
      "From this heading until the next narrator's; otherwise from the start. / この見出しから次の語り手の見出しまで。省略すると冒頭から。",
    ),
});

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    minConfidence: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe("Leave out less certain subjects. / 確信度がこれより低い主語は示しません。"),
    ignore: globs
      .default([])
      .describe(
        "Files to pass over when a folder is read. / フォルダーを読むときに除外するファイル。",
      ),
    cast: z.array(character).default([]).describe("Who appears in the texts. / 登場人物。"),
    narrators: z.array(narrator).default([]).describe("Who tells them. / 語り手。"),
    checks: checksSchema.prefault({}),
    fill: fillSchema.prefault({}),
  })
  .meta({ title: "shugo.json" });

export type Config = Readonly<z.output<typeof configSchema>>;
export type Character = Config["cast"][number];
export type Narrator = Config["narrators"][number];

/** What `schemas/config.schema.json` holds. */
export function configJsonSchema(): object {
  const schema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  return { ...schema, allowComments: true, allowTrailingCommas: true };
}
