import * as z from "zod";
import { EXOPHORS } from "../subjects/candidates";

/** Goes up only when older programs would misread a file. New keys and line types do not count. */
export const FORMAT_VERSION = 1;

export const HEADER = { type: "shugo", version: FORMAT_VERSION, offsets: "utf-16" } as const;

export const headerSchema = z
  .object({
    type: z.literal(HEADER.type),
    version: z.literal(HEADER.version),
    offsets: z.literal(HEADER.offsets).describe("Offsets and lengths count UTF-16 code units."),
  })
  .meta({ id: "header", description: "The first line." });

const count = z.int().nonnegative();

const anchorShape = {
  start: count.describe("Where the text was when the line was written. It orders the lines."),
  text: z.string().min(1),
  before: z.string(),
  after: z.string(),
  occurrence: z
    .tuple([z.int().positive(), z.int().positive()])
    .readonly()
    .describe("[n, total]: it was the nth of this many occurrences of the text."),
  lookalike: count.describe("The most of `before` and `after` that another occurrence shared."),
};
const anchorSchema = z.object(anchorShape).readonly().meta({ id: "anchor" });

/** A piece of text, with what it takes to find it again after edits. */
export type Anchor = z.infer<typeof anchorSchema>;

const mention = z.object({ kind: z.literal("text"), ...anchorShape }).meta({ id: "mention" });
const exophor = z.object({ kind: z.enum(EXOPHORS) }).meta({ id: "exophor" });
const joint = z
  .object({
    kind: z.literal("joint"),
    members: z.array(z.discriminatedUnion("kind", [mention, exophor])).min(2),
  })
  .meta({ id: "joint" });
const answer = z.discriminatedUnion("kind", [mention, exophor, joint]).meta({ id: "answer" });

const common = z.object({
  type: z.literal("decision"),
  predicate: anchorSchema,
  suggested: z.boolean().describe("Whether the model's suggestion was shown."),
  note: z.string().optional(),
  seeded: z.boolean().optional().describe("Copied from an agreement. Adjudication renews it."),
});

export const decisionSchema = z
  .discriminatedUnion("verdict", [
    common.extend({ verdict: z.literal("omitted"), answers: z.array(answer).min(1) }),
    common.extend({ verdict: z.enum(["stated", "unsure"]), answers: z.array(answer) }),
    common.extend({ verdict: z.literal("subjectless"), answers: z.array(answer).max(0) }),
  ])
  .meta({ id: "decision" });

export const dismissalSchema = z
  .object({
    type: z.literal("dismissal"),
    predicate: anchorSchema,
    check: z.string().describe("The check that had fired. No check reports the predicate again."),
  })
  .meta({ id: "dismissal" });

/** Someone has looked at a finding, and the text is to stay as it is. */
export type Dismissal = Readonly<z.infer<typeof dismissalSchema>>;

const otherSchema = z
  .object({ type: z.string().regex(/^(?!(shugo|decision|dismissal)$)/) })
  .meta({ id: "other", description: "A line of a type that a reader does not know is kept." });

/** What `schemas/annotations.schema.json` holds. */
export function toJsonSchema(): object {
  const line = z
    .union([headerSchema, decisionSchema, dismissalSchema, otherSchema])
    .meta({ title: `One line of a Shugo annotation file, format ${FORMAT_VERSION}` });
  return z.toJSONSchema(line, { io: "input" });
}
