import type { Analyzer } from "../../server/src/analysis/analyzer";
import type { GoldDocument } from "../../server/src/corpus/gold";
import { judge } from "../../server/src/corpus/judge";
import { evaluate } from "../../server/src/corpus/scores";
import { DEFAULT_MIN_CONFIDENCE } from "../../server/src/subjects/calibration";
import { relocate, type Resolution, type Subject } from "../../server/src/subjects/resolution";
import { HONORIFIC } from "../../server/src/subjects/roles";
import { VIEWPOINTS } from "../../server/src/subjects/viewpoints";
import { shift } from "../../server/src/text/span";

/** Whole paragraphs, up to the length of a training passage. */
const PASSAGE = /[^]{1,1200}(?:\n|$)|[^]{1200}/g;

export async function compareWithPassages(analyzer: Analyzer, gold: GoldDocument): Promise<string> {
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
export async function countNames(
  analyzer: Analyzer,
  documents: readonly GoldDocument[],
): Promise<string> {
  let [hints, named, right] = [0, 0, 0];
  for (const document of documents) {
    for (const hint of (await analyzer.analyze(document.text, "plain")).resolutions) {
      const { gold } = judge(document, hint.predicate, hint.subject);
      if (!gold || !hint.quoted || hint.confidence < DEFAULT_MIN_CONFIDENCE) continue;
      const names = gold.spans.map((span) => document.text.slice(...span)).filter(isName);
      const isParty = gold.exophors.some((kind) => kind === "author" || kind === "reader");
      if (!isParty || names.length === 0) continue;
      hints++;
      const given = nameIn(hint.subject)?.replace(HONORIFIC, "");
      if (given === undefined) continue;
      named++;
      if (names.some((name) => given.endsWith(name.replace(HONORIFIC, "")))) right++;
    }
  }
  return `${hints} hints on a named speaker or listener; ${named} give a name, ${right} rightly`;
}

const isName = (words: string): boolean => !VIEWPOINTS.has(words);

function nameIn(subject: Subject): string | undefined {
  return (
    subject.entity ?? (subject.kind === "text" && isName(subject.label) ? subject.label : undefined)
  );
}
