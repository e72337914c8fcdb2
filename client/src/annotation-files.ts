import type { Uri } from "vscode";

/** A glob for the name of `story.txt.aoi.shugo.jsonl`. */
export const ANNOTATION_FILES = "*.*.shugo.jsonl";

export const ANNOTATOR_NAME = /^[\p{L}\p{M}\p{N}_-]{1,40}$/u;

export function documentOf(file: Uri): Uri {
  return file.with({ path: file.path.replace(/\.[^./]*\.shugo\.jsonl$/, "") });
}
