import type { Analyzer } from "../../server/src/analysis/analyzer";
import type { GoldDocument } from "../../server/src/corpus/gold";
import type { KnpDocument } from "../../server/src/corpus/knp";
import { References, toGold } from "../../server/src/corpus/knp-gold";
import { type Coreference, muc } from "../../server/src/corpus/muc";
import { coreferenceOf, joinsOf, stepsOf } from "../../server/src/training/chain-scores";
import { fromWindows } from "../../server/src/training/labelled-windows";

/** MUC from raw text: against a corpus's noun phrases and against all its mentions, with and without zeros. */
export async function describeMuc(
  analyzer: Analyzer,
  documents: readonly KnpDocument[],
): Promise<string[]> {
  const rows = new Map<string, Coreference<string>[]>();
  const add = (row: string, document: Coreference<string>): unknown =>
    rows.set(row, [...(rows.get(row) ?? []), document]);
  for (const document of documents) {
    const whole = toGold(document);
    const steps = await fromWindows(analyzer, [whole], stepsOf);
    const { resolutions } = await analyzer.analyze(whole.text, "plain");
    const keys = { "noun phrases": withPhrasesOnly(whole, document), "all mentions": whole };
    for (const [name, gold] of Object.entries(keys)) {
      add(`${name}, without zeros`, coreferenceOf(gold, steps));
      add(`${name}, with zeros`, coreferenceOf(gold, steps, resolutions));
    }
  }
  return [...rows].map(([row, scored]) => {
    const { precision, recall, f } = muc(scored);
    return `MUC, ${row}: P ${precision.toFixed(3)}, R ${recall.toFixed(3)}, F ${f.toFixed(3)}`;
  });
}

/** The corpora also link the parts of compounds, and what stands in brackets, such as a reading. */
function withPhrasesOnly(gold: GoldDocument, { trees }: KnpDocument): GoldDocument {
  const outer = trees.filter(
    (tree) => trees.find(({ sentence }) => sentence === tree.sentence) === tree,
  );
  const heads = new References(outer).mentions.filter(({ endsBunsetsu }) => endsBunsetsu);
  const starts = new Set(heads.map(({ start }) => start));
  const entities = gold.entities?.map((spans) => spans.filter(([start]) => starts.has(start)));
  return { ...gold, entities };
}

export async function describeJoins(
  analyzer: Analyzer,
  documents: readonly GoldDocument[],
): Promise<string> {
  const joins = await fromWindows(analyzer, documents, joinsOf);
  return `${joins.length} mentions are named by another word, ${joins.filter(Boolean).length} rightly`;
}
