import { stringify } from "csv-stringify/sync";
import { fullLabelOf } from "../../subjects/labels";
import type { Language } from "../../support/language";
import { messageOf, titleOf } from "../checks/messages";
import type { DocumentReport } from "./report";
import { say } from "./wording";

const COLUMNS = [
  "file",
  "line",
  "predicate",
  "subject",
  "confidence",
  "basis",
  "finding",
  "reason",
  "sentence",
] as const;

const FORMULA = /^[=+\-@−]/;
const CONSTANT = /^(?:true|false|#[\w/!?]+)$/i;
/** All that Excel allows in a number, a sum of money, a date or a time, in Japanese or English. */
const NUMERIC = /^(?=.*\d)[\d\s.,:/%()+\-\\¥$€£年月日時分秒元emtshrap]+$/i;
const DATE_WORD =
  /明治|大正|昭和|平成|令和|午[前後]|(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}/gi;

/** One row a predicate. Without the byte order mark, Japanese Excel would read it as Shift_JIS. */
export function toCsv(reports: readonly DocumentReport[], language: Language): string {
  const rows = reports.flatMap(({ name, excerpts, entries }) =>
    entries.map(({ resolution, finding, line }) => ({
      file: name,
      line,
      predicate: excerpts.textOf(resolution.predicate),
      subject: fullLabelOf(resolution.subject, resolution.quoted),
      confidence: Number(resolution.confidence.toFixed(2)),
      basis: say(language, resolution.decided ? "decided" : "guessed"),
      finding: finding && titleOf(finding.check, language),
      reason: finding && messageOf(finding, language),
      sentence: excerpts.textOf(resolution.sentence),
    })),
  );
  return stringify(rows, {
    bom: true,
    header: true,
    columns: COLUMNS.map((key) => ({ key, header: say(language, key) })),
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    cast: { string: asText },
  });
}

/** Puts an apostrophe before what a spreadsheet would calculate or convert. Quotes stop neither. */
export function asText(cell: string): string {
  const plain = cell.normalize("NFKC").trim();
  const isValue = CONSTANT.test(plain) || NUMERIC.test(plain.replace(DATE_WORD, ""));
  return isValue || FORMULA.test(plain) ? `'${cell}` : cell;
}
