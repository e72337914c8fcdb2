import { createReadStream } from "node:fs";
import { describeIssue } from "../annotations/format";
import { type GoldDocument, goldDocumentSchema } from "../corpus/gold";
import { InputError } from "../text/errors";
import { failAt } from "./failures";
import { parseJson, readLines } from "./json-lines";

/** A gold JSONL file's documents. The first bad line ends it. */
export async function* readGold(path: string): AsyncGenerator<GoldDocument> {
  let number = 0;
  for await (const line of readLines(createReadStream(path), undefined)) {
    number++;
    if (line.trim() !== "") yield await failAt(`${path}, line ${number}`, () => parseGold(line));
  }
}

/** The same, all at once. */
export async function readGoldFile(path: string): Promise<GoldDocument[]> {
  const documents: GoldDocument[] = [];
  for await (const document of readGold(path)) documents.push(document);
  return documents;
}

function parseGold(line: string): GoldDocument {
  const { data: gold, error } = goldDocumentSchema.safeParse(parseJson(line));
  if (!gold) throw new InputError(describeIssue(error));
  const spans = gold.predicates.flatMap(({ start, end, spans }) => [
    [start, end] as const,
    ...spans,
  ]);
  for (const [start, end] of [...spans, ...(gold.subjectless ?? [])]) {
    if (start >= end || end > gold.text.length) {
      throw new InputError(`The span ${start}..${end} is empty, or outside the text.`);
    }
  }
  return gold;
}
