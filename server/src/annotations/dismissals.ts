import type { Span } from "../text/span";
import type { AnchoredText } from "./anchors";
import type { Annotations } from "./format";
import type { AnnotationFile } from "./paths";
import type { Dismissal } from "./schema";
import { readAnnotations } from "./store";

export function putDismissal(
  annotations: Annotations,
  text: AnchoredText,
  predicate: Span,
  check: string,
): Annotations {
  const dismissal: Dismissal = { type: "dismissal", predicate: text.anchor(predicate), check };
  return [...annotations, { json: JSON.stringify(dismissal), dismissal }];
}

/** Where the dismissed predicates are now. One whose words are gone applies again if they return. */
export function placeDismissals(annotations: Annotations, text: AnchoredText): Span[] {
  return annotations.flatMap(
    ({ dismissal }) => (dismissal && text.locate(dismissal.predicate)?.span) ?? [],
  );
}

/** Leaves out the files of those who have only dismissed findings, as they have labelled nothing. */
export async function labellersAmong(files: readonly AnnotationFile[]): Promise<AnnotationFile[]> {
  const labellers: AnnotationFile[] = [];
  for (const file of files) {
    // A file that cannot be read stays, so that whoever reads it next reports it.
    const lines = await readAnnotations(file.path).catch(() => []);
    const hasDismissed = lines.some(({ dismissal }) => dismissal);
    if (!hasDismissed || lines.some(({ decision }) => decision)) labellers.push(file);
  }
  return labellers;
}
