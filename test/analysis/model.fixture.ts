import { Analyzer } from "../../server/src/analysis/analyzer";
import { labelOf } from "../../server/src/subjects/labels";
import { DEFAULT_MIN_CONFIDENCE } from "../../server/src/subjects/calibration";
import { loadModel } from "../../server/src/analysis/load-model";
import type { Format } from "../../server/src/text/formats";

export const model = await loadModel({
  modelFolder: "models",
  dictionaryFolder: "node_modules/kuromoji/dict",
  threads: 1,
});

export const freshAnalyzer = () => new Analyzer(model, { evidence: true });

const MARK = /⟦.*?⟧/g;

/** Takes the ⟦hints⟧ out of a text, and writes in those that a user would see. */
export async function remark(marked: string, format: Format = "plain") {
  const source = marked.replace(MARK, "");
  const { resolutions } = await freshAnalyzer().analyze(source, format);
  return resolutions
    .filter(({ confidence }) => confidence >= DEFAULT_MIN_CONFIDENCE)
    .reduceRight(
      (text, { predicate: { start }, subject, quoted }) =>
        `${text.slice(0, start)}⟦${labelOf(subject, quoted)}が⟧${text.slice(start)}`,
      source,
    );
}

const PEOPLE = ["姉", "先生", "太郎", "店員", "祖母", "少年", "課長"];
const DEEDS = [
  "駅で切符を買った。改札を通って、ベンチに座った。",
  "窓を開けた。しばらく外を眺めてから、机に向かった。",
  "「もう帰ります」と言って、鞄を持ち上げた。",
  "古い手紙を見つけた。何度も読み返した。",
  "台所で湯を沸かし、お茶をいれた。",
];

/** As many different one-line paragraphs as asked for. */
export function paragraphs(count: number) {
  return Array.from(
    { length: count },
    (_, i) => `${i + 1}日目に、${PEOPLE[i % PEOPLE.length]}は${DEEDS[i % DEEDS.length]}`,
  );
}
