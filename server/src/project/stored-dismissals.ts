import type { AnchoredText } from "../annotations/anchors";
import { placeDismissals } from "../annotations/dismissals";
import { annotationFilesOf } from "../annotations/paths";
import { readAnnotations } from "../annotations/store";
import type { Span } from "../text/span";

/** The predicates at which anyone has dismissed a finding. Rejects when a file cannot be read. */
export async function storedDismissals(
  path: string | undefined,
  text: AnchoredText,
  read = readAnnotations,
): Promise<Span[]> {
  if (path === undefined) return [];
  const files = await annotationFilesOf(path);
  const lines = await Promise.all(files.map((file) => read(file.path)));
  return placeDismissals(lines.flat(), text);
}
