import { readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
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

export async function annotationFilesIn(folder: string): Promise<AnnotationFile[]> {
  const names = await readdir(folder);
  return names.sort().flatMap((name) => parseAnnotationPath(join(folder, name)) ?? []);
}

/** Every annotator's file for a document, the gold one included. */
export async function annotationFilesOf(document: string): Promise<AnnotationFile[]> {
  // macOS may spell が as two characters in one name and as one in the other.
  const wanted = resolve(document).normalize();
  const files = await annotationFilesIn(dirname(document));
  return files.filter((file) => resolve(file.document).normalize() === wanted);
}
