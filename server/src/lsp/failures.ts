import { basename } from "node:path";
import { LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import * as z from "zod";
import { AnnotationFileError, describeIssue, type Problem } from "../annotations/format";
import { say } from "../ide/wording";
import { ConfigError } from "../project/config-file";
import { systemErrorOf } from "../support/files";
import { ExplainedError, inLanguage, type Language } from "../support/language";

/** A merge can leave dozens, and the progress view lists them all. */
const MAX_PROBLEMS = 3;

/** Does a request's work, and has it fail with a message for the user. */
export async function explaining<T>(language: Language, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ResponseError) throw error;
    throw new ResponseError(LSPErrorCodes.RequestFailed, describeFailure(error, language));
  }
}

/** What went wrong, for the user. */
export function describeFailure(error: unknown, language: Language): string {
  if (error instanceof z.ZodError) return describeIssue(error);
  if (error instanceof ConfigError) {
    const { path: file, line, problem } = error;
    return say(language, "badConfig", {
      file,
      line: String(line),
      problem: inLanguage(problem, language),
    });
  }
  if (error instanceof AnnotationFileError) return describeBadFile(error, language);
  if (error instanceof ExplainedError) return inLanguage(error.words, language);
  const { path, reason } = systemErrorOf(error) ?? {};
  if (path && reason) return say(language, "system", { path, reason });
  return error instanceof Error ? error.message : String(error);
}

function describeBadFile(error: AnnotationFileError, language: Language): string {
  const lines = error.problems.slice(0, MAX_PROBLEMS).map((problem) =>
    say(language, "atLine", {
      line: String(problem.line),
      problem: describeProblem(problem, language),
    }),
  );
  return [say(language, "unreadable", { file: basename(error.path) }), ...lines].join(" ");
}

export function describeProblem({ kind, message }: Problem, language: Language): string {
  return say(language, kind, { message });
}
