import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { ignoreMissing } from "../support/files";
import { InputError } from "../text/errors";

/** The annotator whose file holds what a team has settled. */
export const GOLD = "gold";

export const ANNOTATION_SUFFIX = ".shugo.jsonl";

/** `story.txt.aoi.shugo.jsonl` holds the decisions of aoi on `story.txt`. */
export interface AnnotationFile {
  readonly path: string;
  readonly document: string;
  readonly annotator: string;
}

export const ANNOTATOR_NAME_RULE = "An annotator's name is 1 to 40 letters, digits, - and _.";

export function isAnnotatorName(name: string): boolean {
  return /^[\p{L}\p{M}\p{N}_-]{1,40}$/u.test(name);
}

export function annotationPath(document: string, annotator: string): string {
  if (!isAnnotatorName(annotator)) {
    throw new InputError(ANNOTATOR_NAME_RULE);
  }
  return `${document}.${annotator}${ANNOTATION_SUFFIX}`;
}

export function parseAnnotationPath(path: string): AnnotationFile | undefined {
  if (!path.endsWith(ANNOTATION_SUFFIX)) return undefined;
  const [, document, annotator] =
    /^(.+)\.([^.]+)$/s.exec(path.slice(0, -ANNOTATION_SUFFIX.length)) ?? [];
  if (!document || !annotator || !isAnnotatorName(annotator)) return undefined;
  return { path, document, annotator: annotator.normalize() };
}

/** In the order of their names. A folder that is not there has none. */
export function annotationFilesIn(folder: string): Promise<AnnotationFile[]> {
  return listFiles(folder, "");
}

/** Every annotator's file for a document, the gold one included. */
export async function annotationFilesOf(document: string): Promise<AnnotationFile[]> {
  // macOS may spell が as two characters in one name and as one in the other.
  const name = basename(document).normalize();
  const files = await listFiles(dirname(document), name);
  return files.filter((file) => basename(file.document).normalize() === name);
}

/** Names are sifted first, as each of a corpus's thousands of documents lists their one folder. */
async function listFiles(folder: string, prefix: string): Promise<AnnotationFile[]> {
  const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
  return names
    .filter((name) => name.endsWith(ANNOTATION_SUFFIX) && name.normalize().startsWith(prefix))
    .sort()
    .flatMap((name) => parseAnnotationPath(join(folder, name)) ?? []);
}
