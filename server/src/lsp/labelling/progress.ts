import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { AnchoredText } from "../../annotations/anchors";
import { labellersAmong } from "../../annotations/dismissals";
import { removeEntry } from "../../annotations/edits";
import { AnnotationFileError } from "../../annotations/format";
import {
  annotationFilesOf,
  annotationPath,
  isAnnotatorName,
  parseAnnotationPath,
} from "../../annotations/paths";
import { type Orphan as OrphanEntry, placeDecisions } from "../../annotations/placement";
import { readAnnotations, updateAnnotations } from "../../annotations/store";
import { undecided } from "../../ide/review";
import type { Prompt } from "../../subjects/prompts";
import type { Language } from "../../support/language";
import { InputError } from "../../text/errors";
import { decodeDocument } from "../../text/files/decode";
import type { SurveyedText } from "../../worker/survey";
import { pathOf } from "../documents/file-uris";
import { describeProblem } from "../failures";
import type { AnnotatorProgress, DiscardParams, Orphan, Progress } from "../protocol/labelling";
import type { Context } from "../service";

/** How far each annotator has come. Counting needs only the parser, so it is quick, and blind. */
export async function progressOf(uri: string, context: Context): Promise<Progress> {
  const { configuration, workspace, surveyor } = context;
  const { language } = context.client;
  const path = pathOf(uri);
  if (path === undefined) return [];
  await configuration.settled;
  const { annotator: user } = configuration.current;
  const labellers = await labellersAmong(await annotationFilesOf(path));
  const files = new Map(labellers.map((file) => [file.annotator, file.path]));
  if (isAnnotatorName(user) && !files.has(user)) files.set(user, annotationPath(path, user));

  const open = workspace.get(uri);
  const text = open ? { source: open.getText(), format: open.format } : await readText(path);
  const anchored = open?.anchored ?? new AnchoredText(text?.source ?? "");
  const prompts = text && (await surveyor.survey(text, true).catch(() => undefined));
  return Promise.all(
    Array.from(files, async ([annotator, file]) => ({
      annotator,
      file: pathToFileURL(file).href,
      ...(await tally(file, anchored, prompts, language)),
    })),
  );
}

export async function discardOrphan({ file, json }: DiscardParams): Promise<void> {
  const path = parseAnnotationPath(pathOf(file) ?? "")?.path;
  if (path === undefined) throw new InputError(`${file} is not an annotation file.`);
  await updateAnnotations(path, (lines) => removeEntry(lines, { json }));
}

function readText(path: string): Promise<SurveyedText | undefined> {
  return readFile(path)
    .then((bytes) => decodeDocument(bytes, path))
    .catch(() => undefined);
}

async function tally(
  file: string,
  text: AnchoredText,
  prompts: readonly Prompt[] | undefined,
  language: Language,
): Promise<Omit<AnnotatorProgress, "annotator" | "file">> {
  try {
    const { decisions, orphans } = placeDecisions(await readAnnotations(file), text);
    const total = prompts && decisions.length + undecided(prompts, decisions).length;
    return { decided: decisions.length, total, orphans: orphans.map(toOrphan), problems: [] };
  } catch (error) {
    if (!(error instanceof AnnotationFileError)) throw error;
    const problems = error.problems.map((problem) => ({
      line: problem.line,
      message: describeProblem(problem, language),
    }));
    return { decided: 0, orphans: [], problems };
  }
}

function toOrphan({ json, reason, decision }: OrphanEntry): Orphan {
  const { before, text, after } = decision.predicate;
  return { json, reason, before, text, after };
}
