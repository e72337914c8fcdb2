import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { AnchoredText } from "../annotations/anchors";
import { anchorDecision } from "../annotations/edits";
import { formatAnnotations } from "../annotations/format";
import { ANNOTATION_SUFFIX, annotationPath } from "../annotations/paths";
import { decisionsFromBrat } from "../corpus/brat-decisions";
import { decisionsFromGold } from "../corpus/gold-decisions";
import { parseKnp } from "../corpus/knp";
import { decisionsFromKnp } from "../corpus/knp-decisions";
import type { LabelledText } from "../corpus/labelled-text";
import { expand } from "../project/folders";
import { InputError } from "../text/errors";
import { EXCHANGE_FORMATS, type ExchangeFormat, EXTENSIONS } from "./exchange-formats";
import { failAt, reportFailure } from "./failures";
import { createFile, fileNameOf, readDocument } from "./files";
import { readGold } from "./gold-input";
import { count, print, warn } from "./output";

export interface ImportOptions {
  readonly from?: ExchangeFormat;
  readonly annotator: string;
  readonly out: string;
}

const READERS: Readonly<Record<ExchangeFormat, (path: string) => AsyncIterable<LabelledText>>> = {
  async *brat(path) {
    const { dir, name } = parse(path);
    const textPath = join(dir, `${name}.txt`);
    const { source } = await failAt(textPath, () => readDocument(textPath));
    yield decisionsFromBrat(name, source, (await readDocument(path)).source);
  },
  async *knp(path) {
    yield decisionsFromKnp(parseKnp(parse(path).name, (await readDocument(path)).source));
  },
  async *jsonl(path) {
    for await (const gold of readGold(path)) yield decisionsFromGold(gold);
  },
};

/** Writes a document and an annotation file for each text. A bad input is reported and skipped. */
export async function importLabels(
  paths: readonly string[],
  options: ImportOptions,
): Promise<void> {
  let [documents, decisions] = [0, 0];
  for (const path of await findInputs(paths, options)) {
    try {
      for await (const labelled of READERS[options.from ?? formatOf(path)](path)) {
        await save(labelled, options);
        if (labelled.decisions.length === 0) warn(path, `${labelled.id} has no subjects labelled.`);
        documents++;
        decisions += labelled.decisions.length;
      }
    } catch (error) {
      reportFailure(error, path);
    }
  }
  await print(`Imported ${count(decisions, "decision")} on ${count(documents, "document")}.\n`);
}

async function findInputs(paths: readonly string[], { from }: ImportOptions): Promise<string[]> {
  const extensions = from ? [EXTENSIONS[from]] : Object.values(EXTENSIONS);
  const inputs: string[] = [];
  for (const path of paths) {
    const files = await failAt(path, () => expand(path, extensions));
    const foreign = files.filter((file) => !file.endsWith(ANNOTATION_SUFFIX));
    if (foreign.length === 0) reportFailure("There is nothing to import.", path);
    inputs.push(...foreign);
  }
  return inputs;
}

function formatOf(path: string): ExchangeFormat {
  const format = EXCHANGE_FORMATS.find((name) => path.toLowerCase().endsWith(EXTENSIONS[name]));
  if (!format) throw new InputError("The extension names no format. Name one with --from.");
  return format;
}

async function save({ id, text, decisions }: LabelledText, options: ImportOptions): Promise<void> {
  const document = join(options.out, `${fileNameOf(id)}.txt`);
  const path = annotationPath(document, options.annotator);
  const anchored = new AnchoredText(text);
  const content = formatAnnotations(
    decisions.map((decision) => anchorDecision(anchored, decision)),
  );
  // The text may be there in another encoding, as when brat's own folder is imported in place.
  const isThere = existsSync(document) && (await readDocument(document)).source === text;
  if (!isThere) await createFile(document, text);
  await createFile(path, content);
}
