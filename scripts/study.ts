// The model card's two figures that `shugo evaluate` does not give. Pass it gold JSONL files.
import { basename } from "node:path";
import { Analyzer } from "../server/src/analysis/analyzer";
import type { GoldDocument } from "../server/src/corpus/gold";
import { readGoldFile } from "../server/src/corpus/gold-file";
import { judge } from "../server/src/corpus/judge";
import { evaluate } from "../server/src/corpus/scores";
import { DEFAULT_MIN_CONFIDENCE } from "../server/src/subjects/calibration";
import { loadModel } from "../server/src/analysis/load-model";
import { relocate, type Resolution } from "../server/src/subjects/resolution";
import { VIEWPOINTS } from "../server/src/subjects/viewpoints";
import { shift } from "../server/src/text/span";
import { DICTIONARY } from "./training/stages";

/** Whole paragraphs, up to the length of a training passage. */
const PASSAGE = /[^]{1,1200}(?:\n|$)|[^]{1200}/g;

async function compareWithPassages(analyzer: Analyzer, gold: GoldDocument): Promise<string> {
  const cut: Resolution[] = [];
  for (const { 0: text, index } of gold.text.matchAll(PASSAGE)) {
    const { resolutions: hints } = await analyzer.analyze(text, "plain");
    cut.push(...hints.map((hint) => relocate(hint, (span) => shift(span, index))));
  }
  const bestF = (hints: readonly Resolution[]): string =>
    evaluate([{ gold, hints }]).scores.all.bestF.toFixed(3);
  const whole = await analyzer.analyze(gold.text, "plain");
  return `bestF whole ${bestF(whole.resolutions)}, in passages ${bestF(cut)}`;
}

/** Of the default hints in quotations whose subject is a speaker or listener that the text names. */
async function countNames(analyzer: Analyzer, documents: readonly GoldDocument[]): Promise<string> {
  const isName = (words: string): boolean => !VIEWPOINTS.has(words);
  let [hints, named, right] = [0, 0, 0];
  for (const document of documents) {
    for (const hint of (await analyzer.analyze(document.text, "plain")).resolutions) {
      const { verdict, gold } = judge(document, hint.predicate, hint.subject);
      if (!gold || !hint.quoted || hint.confidence < DEFAULT_MIN_CONFIDENCE) continue;
      const isParty = gold.exophors.some((kind) => kind === "author" || kind === "reader");
      if (!isParty || !gold.spans.some((span) => isName(document.text.slice(...span)))) continue;
      hints++;
      if (hint.subject.kind !== "text" || !isName(hint.subject.label)) continue;
      named++;
      if (verdict !== "wrong") right++;
    }
  }
  return `${hints} hints on a named speaker or listener; ${named} give a name, ${right} rightly`;
}

async function main(files: readonly string[]): Promise<void> {
  const model = await loadModel({
    modelFolder: "models",
    dictionaryFolder: DICTIONARY,
    threads: 1,
  });
  const analyzer = new Analyzer(model, { evidence: false });
  for (const file of files) {
    const documents = readGoldFile(file);
    console.log(`${basename(file)}: ${await countNames(analyzer, documents)}`);
    for (const long of documents.filter(({ text }) => text.length >= 8000)) {
      console.log(`${long.id}: ${await compareWithPassages(analyzer, long)}`);
    }
  }
}

void main(process.argv.slice(2));
