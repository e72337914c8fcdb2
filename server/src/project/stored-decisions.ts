import { AnchoredText } from "../annotations/anchors";
import type { Decision } from "../annotations/decision";
import { annotationFilesOf, GOLD } from "../annotations/paths";
import { placeDecisions } from "../annotations/placement";
import { readAnnotations } from "../annotations/store";
import { mergeDecisions } from "./decided";

/** Whose file takes the corrections of a user who has given no name. */
export const DEFAULT_ANNOTATOR = "me";

/**
 * What has been decided of a document on disk: by one annotator, then in the gold file,
 * and then by the others in the order of their names. Rejects when a file cannot be read.
 */
export async function storedDecisions(
  path: string,
  source: string,
  annotator = DEFAULT_ANNOTATOR,
): Promise<Decision[]> {
  const rankOf = (name: string): number => [GOLD, annotator.normalize()].lastIndexOf(name);
  const files = await annotationFilesOf(path);
  if (files.length === 0) return [];
  const text = new AnchoredText(source);
  const layers = files
    .toSorted((a, b) => rankOf(b.annotator) - rankOf(a.annotator))
    .map(async (file) => placeDecisions(await readAnnotations(file.path), text).decisions);
  return mergeDecisions(await Promise.all(layers));
}
