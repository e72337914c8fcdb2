// Filled-in copies and reports. A document need not be open; if it is, its unsaved text counts.
// A request that fails has the code RequestFailed, and a message for the user. Each can be
// cancelled, and reports `$/progress` (begin, report with a percentage, end) on its `workDoneToken`.
import type { Range } from "./places";

/** `FillParams` to a `FilledText`. Nothing is written. */
export const FILL_REQUEST = "shugo/fill";

/** `ExportFilledParams` to an `ExportOutcome`, once the copies are on disk. */
export const EXPORT_FILLED_REQUEST = "shugo/exportFilled";

/** `ReportParams` to a `Report`. Nothing is written. */
export const REPORT_REQUEST = "shugo/report";

interface Work {
  readonly uri: string;
  /** Default: that of shugo.json, or else the setting `shugo.minConfidence`. */
  readonly minConfidence?: number;
  readonly workDoneToken?: string | number;
}

/** What is left out is taken from the `fill` section of shugo.json. */
export interface FillChoices extends Work {
  /** Such as `{subject}{particle}`, the default, or `[{english}]`. */
  readonly template?: string;
  /** In XLIFF and PO, add notes and leave the text alone. Other formats are filled as ever. */
  readonly notes?: boolean;
  /** Also write what Japanese would not say: repeated subjects, 誰か and 何か. */
  readonly everyPredicate?: boolean;
}

export interface FillParams extends FillChoices {
  /** Of an open document. Only this part comes back, and never with notes. */
  readonly range?: Range;
}

export interface FilledText {
  readonly text: string;
  /** How many subjects were filled in. */
  readonly count: number;
}

export interface ExportFilledParams extends FillChoices {
  /** The URI of a file if `uri` is a file's, and of a folder if it is a folder's. */
  readonly destination: string;
  /** Whether files with other content may be replaced. An original never is. */
  readonly overwrite?: boolean;
}

export interface ExportOutcome {
  /** The copies, in UTF-8, with how many subjects each has gained. */
  readonly written: readonly { readonly uri: string; readonly count: number }[];
  /** The URIs of files that were in the way. Asking again with `overwrite` replaces them. */
  readonly existing: readonly string[];
  /** The originals that could not be read or copied. The others were not held up. */
  readonly failures: readonly { readonly uri: string; readonly message: string }[];
}

export interface ReportParams extends Work {
  readonly format: "html" | "csv";
  /** Of the report's own words. Default: the editor's. */
  readonly language?: "en" | "ja";
}

export interface Report {
  /** To be saved in UTF-8 as it is. CSV starts with a byte order mark. */
  readonly text: string;
}
