import { checkDocument } from "../ide/checks/document";
import type { Language } from "../support/language";
import { type DocumentOptions, forEachDocument } from "./documents";
import { EXIT_ERROR } from "./failures";
import { toAnnotation } from "./findings/github";
import { type Outcome, type PlacedFinding, placeFindings } from "./findings/placed";
import { toSarif } from "./findings/sarif";
import { summarize, toLines } from "./findings/text";
import { print } from "./output";

const EXIT_FINDINGS = 1;

export interface CheckOptions extends DocumentOptions {
  readonly format: keyof typeof PRINTERS;
  readonly language: Language;
}

/** What is printed for each finding as it comes, and then for them all. */
interface Printer {
  readonly each?: (finding: PlacedFinding) => string;
  readonly end: (outcome: Outcome) => string;
}

const asJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

const PRINTERS = {
  text: { each: toLines, end: summarize },
  json: { end: ({ documents, findings }) => asJson({ documents, findings }) },
  sarif: { end: (outcome) => asJson(toSarif(outcome)) },
  github: { each: toAnnotation, end: summarize },
} satisfies Record<string, Printer>;

/** Prints the findings in order. An error outranks them in the exit status. */
export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  const { language } = options;
  const { each, end }: Printer = PRINTERS[options.format];
  const findings: PlacedFinding[] = [];
  let documents = 0;
  await forEachDocument(paths, options, async (document) => {
    const found = placeFindings(await checkDocument(document), document, language);
    documents++;
    findings.push(...found);
    // Before printing, which ends the process if the reader of a pipe has gone.
    if (found.length > 0) process.exitCode ??= EXIT_FINDINGS;
    if (each) await print(found.map(each).join(""));
  });
  await print(end({ findings, documents, language, isComplete: process.exitCode !== EXIT_ERROR }));
}
