import { ANNOTATION_SUFFIX } from "../annotations/paths";
import type { GoldDocument } from "../corpus/gold";
import { goldFromDecisions } from "../corpus/gold-decisions";
import { InputError } from "../text/errors";
import type { Format } from "../text/formats";
import { readGold } from "./gold-input";
import { readLabelled } from "./labels";

/** A labelled document, to score a model on or to train one on. */
export interface Case {
  readonly gold: GoldDocument;
  readonly format: Format;
}

export interface CaseOptions {
  readonly annotator?: string;
  readonly complete?: true;
}

/** The path is a gold JSONL file, or a team's labels. */
export async function readCases(path: string, options: CaseOptions): Promise<Case[]> {
  const cases: Case[] = [];
  if (/\.jsonl$/i.test(path) && !path.endsWith(ANNOTATION_SUFFIX)) {
    for await (const gold of readGold(path)) cases.push({ gold, format: "plain" });
  } else {
    for await (const labelled of readLabelled([path], options.annotator)) {
      const gold = goldFromDecisions(labelled, options.complete ?? false);
      cases.push({ gold, format: labelled.format });
    }
  }
  if (cases.length === 0) throw new InputError("The file has no documents.");
  return cases;
}
