import { asText, contentOfCopy, isEarlierCopy, pathOfCopy } from "../ide/fill/copies";
import { fillDocument, type FillOptions } from "../ide/fill/document";
import { Configs } from "../project/configs";
import { isFolder } from "../project/folders";
import { InputError } from "../text/errors";
import { type DocumentOptions, forEachDocument } from "./documents";
import { expandFolders } from "./folders";
import { commonFolder, type OutOptions, saverFor } from "./out";
import { count, print } from "./output";

export interface FillCommandOptions extends DocumentOptions, FillOptions, OutOptions {}

/** Prints each document with its subjects, or saves it under `--out`. */
export async function fill(given: readonly string[], options: FillCommandOptions): Promise<void> {
  if (options.out !== undefined) return saveCopies(given, options.out, options);
  await forEachDocument(given, options, async (document) => {
    const { text } = await fillDocument(document, options);
    const content = await contentOfCopy(text, document);
    const ending = content.endsWith("\n") ? "" : "\n";
    await print(document.isOneOfMany ? `==> ${document.place} <==\n${content}${ending}` : content);
  });
}

async function saveCopies(
  given: readonly string[],
  out: string,
  options: FillCommandOptions,
): Promise<void> {
  const from = await commonFolder(given);
  const found = await expandFolders(given, new Configs());
  const originals = found.filter((path) => given.includes(path) || !isEarlierCopy(path, from, out));
  const isOneFile = given.length === 1 && found[0] === given[0];
  const isToFile = isOneFile && !/[\\/]$/.test(out) && !(await isFolder(out));
  const save = await saverFor(originals, options);

  await forEachDocument(originals, options, async (document) => {
    const copy = isToFile ? asText(out) : document.path && pathOfCopy(document.path, from, out);
    if (!copy) throw new InputError("It has no name, so --out must be a file of its own.");
    const filled = await fillDocument(document, options);
    await save(copy, await contentOfCopy(filled.text, document));
    await print(`${copy}: ${count(filled.count, "subject")}\n`);
  });
}
