import { existsSync } from "node:fs";
import type { AnchoredText } from "./anchors";
import { predicateOf } from "./format";
import { type AnnotationFile, annotationFilesOf, annotationPath } from "./paths";
import { moveAnnotations, readAnnotations } from "./store";

/** Takes every annotator's file along with a document that was renamed or moved. */
export async function followRename(from: string, to: string): Promise<void> {
  await adopt(await annotationFilesOf(from), to);
}

/** Makes files the annotations of a document. */
export async function adopt(files: readonly AnnotationFile[], document: string): Promise<void> {
  for (const { path, annotator } of files) {
    await moveAnnotations(path, annotationPath(document, annotator));
  }
}

/**
 * The files that a rename outside the editor left behind: their own document is gone, and most of
 * their predicates are in this text, word for word with their context.
 */
export async function findStrays(
  candidates: readonly AnnotationFile[],
  text: AnchoredText,
): Promise<AnnotationFile[]> {
  const strays: AnnotationFile[] = [];
  for (const file of candidates.filter(({ document }) => !existsSync(document))) {
    // A file that cannot be read cannot be shown to belong here.
    const annotations = await readAnnotations(file.path).catch(() => []);
    const anchors = annotations.flatMap((entry) => predicateOf(entry) ?? []);
    const intact = anchors.filter((anchor) => text.locate(anchor)?.contextChanged === false);
    if (intact.length > anchors.length / 2) strays.push(file);
  }
  return strays;
}
