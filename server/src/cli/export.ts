import { join } from "node:path";
import { INSTALLED } from "../analysis/installation";
import { loadParser } from "../analysis/load-model";
import { BRAT_CONFIGURATION, formatBrat } from "../corpus/brat-writer";
import { goldFromDecisions } from "../corpus/gold-decisions";
import { formatKnp } from "../corpus/knp-writer";
import { type LabelledText, withoutMarkup } from "../corpus/labelled-text";
import { InputError } from "../text/errors";
import type { ExchangeFormat } from "./exchange-formats";
import { failAt } from "./failures";
import { createFile, fileNameOf } from "./files";
import { readLabelled } from "./labels";
import { count, print, warn } from "./output";

export interface ExportOptions {
  readonly to: ExchangeFormat;
  readonly annotator?: string;
  readonly complete?: true;
  readonly out?: string;
}

export async function exportLabels(
  paths: readonly string[],
  options: ExportOptions,
): Promise<void> {
  const { to, out, complete = false } = options;
  if (to !== "jsonl" && out === undefined) throw new InputError("Name a folder with --out.");
  const texts = await readTexts(paths, options);
  const lines = (): string =>
    texts.map((text) => `${JSON.stringify(goldFromDecisions(text, complete))}\n`).join("");
  if (out === undefined) return print(lines());

  await failAt(out, () =>
    to === "jsonl" ? createFile(out, lines()) : (to === "brat" ? writeBrat : writeKnp)(texts, out),
  );
  const decisions = texts.flatMap((text) => text.decisions).length;
  await print(`Exported ${count(decisions, "decision")} on ${count(texts.length, "document")}.\n`);
}

/** brat shows a document as it is. The others are read as prose, so they get no markup. */
async function readTexts(
  paths: readonly string[],
  options: ExportOptions,
): Promise<LabelledText[]> {
  const texts = new Map<string, LabelledText>();
  for await (const labelled of readLabelled(paths, options.annotator)) {
    const { id, format, decisions } = labelled;
    if (texts.has(id))
      throw new InputError(`Two documents are called ${id}. Name a folder that holds both.`);
    const text = options.to === "brat" ? labelled : await withoutMarkup(labelled, format);
    const lost = decisions.length - text.decisions.length;
    if (lost > 0) warn(id, `${count(lost, "decision")} outside the prose left out.`);
    texts.set(id, text);
  }
  return [...texts.values()];
}

async function writeBrat(texts: readonly LabelledText[], folder: string): Promise<void> {
  for (const labelled of texts) {
    const stem = join(folder, fileNameOf(labelled.id));
    await createFile(`${stem}.txt`, labelled.text);
    await createFile(`${stem}.ann`, formatBrat(labelled));
  }
  await createFile(join(folder, "annotation.conf"), BRAT_CONFIGURATION);
}

async function writeKnp(texts: readonly LabelledText[], folder: string): Promise<void> {
  const parse = await loadParser(INSTALLED);
  for (const labelled of texts) {
    await createFile(join(folder, `${fileNameOf(labelled.id)}.knp`), formatKnp(labelled, parse));
  }
}
