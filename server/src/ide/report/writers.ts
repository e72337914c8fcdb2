import type { Language } from "../../support/language";
import { toCsv } from "./csv";
import { toPage } from "./page";
import type { DocumentReport } from "./report";

export type ReportFormat = "html" | "csv";

export const WRITERS: Readonly<
  Record<ReportFormat, (reports: readonly DocumentReport[], language: Language) => string>
> = { html: toPage, csv: toCsv };
