import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import { isReportPage } from "../ide/report/page";
import { type DocumentReport, reportOn } from "../ide/report/report";
import { type ReportFormat, WRITERS } from "../ide/report/writers";
import { Configs } from "../project/configs";
import type { Language } from "../support/language";
import { type DocumentOptions, forEachDocument } from "./documents";
import { expandFolders } from "./folders";
import { commonFolder, type OutOptions, saverFor } from "./out";
import { print } from "./output";

export interface ReportOptions extends DocumentOptions, OutOptions {
  readonly format?: ReportFormat;
  readonly language: Language;
}

/** Makes one report on all the documents that can be read. */
export async function report(given: readonly string[], options: ReportOptions): Promise<void> {
  const { out, language } = options;
  const { format = /\.csv$/i.test(out ?? "") ? "csv" : "html" } = options;
  const originals = await withoutReports(await expandFolders(given, new Configs()), given);
  const from = await commonFolder(given);

  const reports: DocumentReport[] = [];
  await forEachDocument(originals, options, async (document) => {
    // Whoever gets the report has no use for the sender's folders.
    const name = document.path === undefined ? document.place : relative(from, document.path);
    reports.push(await reportOn(document, name));
  });
  if (reports.length === 0) return;
  const text = WRITERS[format](reports, language);
  await (out === undefined ? print(text) : (await saverFor(originals, options))(out, text));
}

/** A page that was saved among its documents is not one of them. */
async function withoutReports(
  paths: readonly string[],
  given: readonly string[],
): Promise<string[]> {
  const documents: string[] = [];
  for (const path of paths) {
    const page = /\.html?$/i.test(path) ? await readFile(path, "utf8").catch(() => "") : "";
    if (given.includes(path) || !isReportPage(page)) documents.push(path);
  }
  return documents;
}
