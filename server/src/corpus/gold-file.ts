import { readFileSync } from "node:fs";
import { type GoldDocument, goldDocumentSchema } from "./gold";

export function readGoldFile(path: string): GoldDocument[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines
    .filter((line) => line.trim())
    .map((line) => goldDocumentSchema.parse(JSON.parse(line)));
}
