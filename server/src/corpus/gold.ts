import * as z from "zod";
import { EXOPHORS } from "../subjects/candidates";

/** Half-open UTF-16 offsets into a document's text. */
const offsets = z.tuple([z.int().nonnegative(), z.int().nonnegative()]).readonly();
const mentions = z.array(offsets).readonly();

const goldPredicate = z
  .object({
    start: z.int().nonnegative(),
    end: z.int().nonnegative(),
    /**
     * Where the subject is: `stated` beside the predicate, or omitted and found in the same
     * `sentence`, elsewhere in the `document`, or outside it (`exophoric`). An `unscored`
     * predicate, such as an event noun, counts neither for nor against a system.
     */
    kind: z.enum(["stated", "sentence", "document", "exophoric", "unscored"]),
    /** With `exophors`, every right answer, coreferents included. */
    spans: mentions,
    exophors: z.array(z.enum(EXOPHORS)).readonly(),
    /** The ヲ and ニ arguments in the text, where the source annotates them. */
    objects: z.object({ direct: mentions, indirect: mentions }).readonly().optional(),
  })
  .readonly();

/** Raw text with its subjects: one line of a gold JSONL file. */
export const goldDocumentSchema = z
  .object({
    id: z.string(),
    text: z.string(),
    sentences: z.array(offsets).readonly(),
    predicates: z.array(goldPredicate).readonly(),
    /** Only some predicates are labelled, so nothing is known of one that is not listed. */
    partial: z.boolean().optional(),
    /** Predicates said to have no subject. Unless `partial`, so have all that are not listed. */
    subjectless: mentions.optional(),
    /** The mentions of each entity, where the source annotates coreference. */
    entities: z.array(mentions).readonly().optional(),
  })
  .readonly();

export type Offsets = z.infer<typeof offsets>;
export type GoldPredicate = z.infer<typeof goldPredicate>;
export type GoldDocument = z.infer<typeof goldDocumentSchema>;
