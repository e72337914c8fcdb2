import { existsSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { AnchoredText } from "../annotations/anchors";
import { labellersAmong } from "../annotations/dismissals";
import { AnnotationFileError } from "../annotations/format";
import {
  ANNOTATION_SUFFIX,
  type AnnotationFile,
  annotationFilesIn,
  annotationFilesOf,
  GOLD,
  parseAnnotationPath,
} from "../annotations/paths";
import { type Placement, placeDecisions } from "../annotations/placement";
import { findStrays } from "../annotations/renames";
import { readAnnotations } from "../annotations/store";
import type { LabelledText } from "../corpus/labelled-text";
import { expand } from "../project/folders";
import { InputError } from "../text/errors";
import type { Format } from "../text/formats";
import { failAt, PlacedError } from "./failures";
import { readDocument } from "./files";
import { count, warn } from "./output";

/** A document, with the annotation files that the command line asks for. */
export interface Labels {
  /** Its path from the folder that was named, without `.txt`. */
  readonly id: string;
  readonly document: string;
  readonly files: readonly AnnotationFile[];
}

export interface OpenLabels {
  readonly source: string;
  readonly format: Format;
  /** By annotator. */
  readonly placements: ReadonlyMap<string, Placement>;
}

/** The same as `findAnnotated`, but without the files that hold only dismissals. */
export async function findLabels(paths: readonly string[]): Promise<Labels[]> {
  const found: Labels[] = [];
  for (const labels of await findAnnotated(paths)) {
    const files = await labellersAmong(labels.files);
    if (files.length > 0) found.push({ ...labels, files });
  }
  if (found.length === 0) throw new InputError("The annotation files hold only dismissals.");
  return found;
}

/** Each path is an annotation file, a document, or a folder of them. */
export async function findAnnotated(paths: readonly string[]): Promise<Labels[]> {
  const found = new Map<string, Labels>();
  for (const path of paths) {
    for (const file of await failAt(path, () => annotationFilesAt(path))) {
      const { document } = file;
      const labels = found.get(resolve(document)) ?? {
        id: idOf(document, path),
        document,
        files: [],
      };
      const others = labels.files.filter(({ annotator }) => annotator !== file.annotator);
      found.set(resolve(document), { ...labels, files: [...others, file] });
    }
  }
  return [...found.values()];
}

async function annotationFilesAt(path: string): Promise<AnnotationFile[]> {
  const paths = await expand(path, [ANNOTATION_SUFFIX]);
  const named = paths.flatMap((file) => parseAnnotationPath(file) ?? []);
  const isDocument = paths[0] === path && named.length === 0;
  const files = isDocument ? await annotationFilesOf(path) : named;
  if (files.length > 0) return files;
  const [stray] = isDocument ? await straysOf(path) : [];
  throw new InputError(
    stray
      ? `It seems to be ${stray.document}, renamed. Run "shugo decisions --adopt" on it.`
      : `There are no annotation files (DOCUMENT.ANNOTATOR${ANNOTATION_SUFFIX}).`,
  );
}

/** The files in a document's folder that it left behind when it was renamed. */
export async function straysOf(document: string): Promise<AnnotationFile[]> {
  const { source } = await readDocument(document);
  return findStrays(await annotationFilesIn(dirname(document)), new AnchoredText(source));
}

function idOf(document: string, given: string): string {
  const inside = relative(given, document);
  const name = inside === "" || inside.startsWith("..") ? basename(document) : inside;
  return name.replaceAll(sep, "/").replace(/\.txt$/, "");
}

export async function openLabels({ document, files }: Labels): Promise<OpenLabels> {
  if (!existsSync(document)) {
    const remedy = 'If it was renamed, run "shugo decisions --adopt" on its new name.';
    throw new PlacedError(`${document}: The document has annotation files, and is gone. ${remedy}`);
  }
  const { source, format } = await failAt(document, () => readDocument(document));
  const text = new AnchoredText(source);
  const placements = new Map<string, Placement>();
  for (const { path, annotator } of files) {
    const annotations = await failAt(path, () =>
      readAnnotations(path).catch((error: unknown) => {
        throw error instanceof AnnotationFileError ? new PlacedError(error.message) : error;
      }),
    );
    placements.set(annotator, placeDecisions(annotations, text));
  }
  return { source, format, placements };
}

export function warnOfOrphans({ files }: Labels, { placements }: OpenLabels): void {
  for (const { path, annotator } of files) {
    const orphans = placements.get(annotator)?.orphans.length ?? 0;
    if (orphans > 0) warn(path, `${count(orphans, "orphan")} left out. See "shugo decisions".`);
  }
}

/** One annotator's decisions on each document: the one named, or else gold's, or the only one's. */
export async function* readLabelled(
  paths: readonly string[],
  annotator: string | undefined,
): AsyncGenerator<LabelledText & { readonly format: Format }> {
  const chosen = (await findLabels(paths))
    .map((labels) => ({ ...labels, files: choose(labels, annotator?.normalize()) }))
    .filter(({ files }) => files.length > 0);
  if (chosen.length === 0) throw new InputError("No annotation file is by that annotator.");
  for (const labels of chosen) {
    const open = await openLabels(labels);
    warnOfOrphans(labels, open);
    for (const { decisions } of open.placements.values()) {
      yield { id: labels.id, text: open.source, format: open.format, decisions };
    }
  }
}

function choose(
  { document, files }: Labels,
  wanted: string | undefined,
): readonly AnnotationFile[] {
  if (wanted === undefined && files.length === 1) return files;
  const chosen = files.filter(({ annotator }) => annotator === (wanted ?? GOLD));
  if (wanted !== undefined || chosen.length > 0) return chosen;
  const names = files.map(({ annotator }) => annotator).join(", ");
  throw new PlacedError(
    `${document}: There is no gold file. Choose one of ${names} with --annotator.`,
  );
}
