import { speakerOf } from "../../support/language";
import { oneLine } from "../describe-decision";
import { count } from "../output";
import type { Outcome, Place, PlacedFinding } from "./placed";

const say = speakerOf({
  summary: {
    en: "{findingCount} in {documentCount}.",
    ja: "{documents} 文書に {findings} 件の指摘。",
  },
});

/** Each line starts with a place, which a terminal makes a link. */
export function toLines(finding: PlacedFinding): string {
  const { file, text, message, check, related } = finding;
  const at = ({ line, column }: Place, words: string): string =>
    `${oneLine(`${file}:${line}:${column}: ${words}`)}\n`;
  const pointers = related.map((pointer) => `  ${at(pointer, pointer.message)}`);
  return [at(finding, `${text}: ${message} [${check}]`), ...pointers].join("");
}

export function summarize({ findings, documents, language }: Outcome): string {
  return `${say(language, "summary", {
    findings: String(findings.length),
    documents: String(documents),
    findingCount: count(findings.length, "finding"),
    documentCount: count(documents, "document"),
  })}\n`;
}
