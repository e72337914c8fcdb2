import { basename } from "node:path";
import { z } from "zod";
import { AnnotationFileError, describeIssue, type Problem } from "../annotations/format";
import { type Language, say } from "../ide/wording";
import { ConfigError } from "../project/config-file";
import { ExplainedError, inLanguage } from "../support/language";

/** A merge can leave dozens, and the progress view lists them all. */
const MAX_PROBLEMS = 3;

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
  if (!(error instanceof AnnotationFileError)) {
    if (error instanceof ExplainedError) return inLanguage(error.words, language);
    return error instanceof Error ? error.message : String(error);
  }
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
