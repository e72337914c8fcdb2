import * as z from "zod";
import { InputError } from "../text/errors";
import type { Decision } from "./decision";
import {
  type Anchor,
  decisionSchema,
  type Dismissal,
  dismissalSchema,
  FORMAT_VERSION,
  HEADER,
  headerSchema,
} from "./schema";

/** One line of a file. It is written back as it was read, so that unknown keys and types last. */
export interface Entry {
  readonly json: string;
  /** Each is absent from a line of another type. */
  readonly decision?: Decision<Anchor>;
  readonly dismissal?: Dismissal;
}

/** The predicate that a line is about, if its type is known. */
export function predicateOf({ decision, dismissal }: Entry): Anchor | undefined {
  return (decision ?? dismissal)?.predicate;
}

/** One annotator's lines for one document. */
export type Annotations = readonly Entry[];

export interface Problem {
  /** From 1. */
  readonly line: number;
  readonly kind: "damaged" | "conflict" | "newer";
  readonly message: string;
}

/** A file that must be mended, or read by a newer Shugo, before anything is written to it. */
export class AnnotationFileError extends InputError {
  constructor(
    readonly path: string,
    readonly problems: readonly Problem[],
  ) {
    super(problems.map(({ line, message }) => `${path}, line ${line}: ${message}`).join("\n"));
  }
}

const CONFLICT_MARKER = /^([<=>|])\1{6}/;
const anyLineSchema = z.looseObject({ type: z.string() });

/** Throws an `AnnotationFileError`, in which `path` names the file. */
export function parseAnnotations(content: string, path: string): Annotations {
  const lines = content
    .split(/\r\n?|\n/)
    .map((text, index) => ({ json: text.trim(), line: index + 1 }))
    .filter(({ json }) => json !== "");
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  for (const [index, { json, line }] of lines.entries()) {
    const result = parseLine(json, index === 0);
    if (result && "json" in result) entries.push(result);
    else if (result) problems.push({ line, ...result });
    // What follows a newer header is not ours to judge.
    if (problems.at(-1)?.kind === "newer") break;
  }
  if (problems.length > 0) throw new AnnotationFileError(path, problems);
  return entries;
}

/** A header gives nothing. It may be repeated, as when two files are joined. */
function parseLine(json: string, isFirst: boolean): Entry | Omit<Problem, "line"> | undefined {
  const damaged = (message: string): Omit<Problem, "line"> => ({ kind: "damaged", message });
  if (CONFLICT_MARKER.test(json)) {
    return {
      kind: "conflict",
      message: "This is a merge conflict marker. Delete it to keep both sides.",
    };
  }
  const record = anyLineSchema.safeParse(parseJson(json)).data;
  if (!record) return damaged('The line is not a JSON object with a "type".');
  if (record.type === HEADER.type) {
    if (typeof record.version === "number" && record.version > FORMAT_VERSION) {
      return { kind: "newer", message: `The file is in format ${record.version}. Update Shugo.` };
    }
    const { error } = headerSchema.safeParse(record);
    return error && damaged(describeIssue(error));
  }
  if (isFirst) return damaged(`The file must start with ${JSON.stringify(HEADER)}.`);
  // A decision whose type is misspelt must not pass for a line of another type.
  if (record.type === "decision" || "verdict" in record) {
    const { data, error } = decisionSchema.safeParse(record);
    return data ? { json, decision: data } : damaged(describeIssue(error));
  }
  if (record.type !== "dismissal") return { json };
  const { data, error } = dismissalSchema.safeParse(record);
  return data ? { json, dismissal: data } : damaged(describeIssue(error));
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The first thing that a schema found wrong, and where. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const key = issue?.path.length ? `"${issue.path.join(".")}": ` : "";
  return `${key}${issue?.message ?? "Invalid input"}.`;
}

/** Throws if the line could not be read back, as for an omitted subject with no answer. */
export function entryOf(decision: Decision<Anchor>): Entry {
  const { predicate, verdict, answers, suggested, note, seeded } = decision;
  const record = { type: "decision", predicate, verdict, answers, suggested, note, seeded };
  decisionSchema.parse(record);
  return { json: JSON.stringify(record), decision };
}

/** The same lines give the same file, in whatever order they were made. */
export function formatAnnotations(annotations: Annotations): string {
  const startOf = (entry: Entry): number => predicateOf(entry)?.start ?? Number.MAX_VALUE;
  const sorted = annotations.toSorted(
    (a, b) => startOf(a) - startOf(b) || Number(a.json > b.json) - Number(a.json < b.json),
  );
  const lines = new Set([JSON.stringify(HEADER), ...sorted.map(({ json }) => json)]);
  return `${[...lines].join("\n")}\n`;
}
