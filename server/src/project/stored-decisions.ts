import { AnchoredText } from "../annotations/anchors";
import type { Decision } from "../annotations/decision";
import { annotationFilesOf, GOLD, isAnnotatorName } from "../annotations/paths";
import { placeDecisions } from "../annotations/placement";
import { readAnnotations } from "../annotations/store";
import { mergeDecisions } from "./decided";

/** Whose file takes the corrections of a user who has given no name. */
export const DEFAULT_ANNOTATOR = "me";

/** Whose decisions count first: the user's, gold's, and those made before the user had a name. */
export function precedenceFor(user = ""): [own: string, ...others: string[]] {
  const own = isAnnotatorName(user) ? user.normalize() : DEFAULT_ANNOTATOR;
  return [own, ...[GOLD, DEFAULT_ANNOTATOR].filter((name) => name !== own)];
}

/**
 * What has been decided of a document on disk: in the order of `precedenceFor`, and then by the
 * others in the order of their names. Rejects when a file cannot be read.
 */
export async function storedDecisions(
  path: string,
  source: string,
  user?: string,
): Promise<Decision[]> {
  const files = await annotationFilesOf(path);
  if (files.length === 0) return [];
  const rising = precedenceFor(user).reverse();
  const text = new AnchoredText(source);
  const layers = files
    .toSorted((a, b) => rising.indexOf(b.annotator) - rising.indexOf(a.annotator))
    .map(async (file) => placeDecisions(await readAnnotations(file.path), text).decisions);
  return mergeDecisions(await Promise.all(layers));
}
