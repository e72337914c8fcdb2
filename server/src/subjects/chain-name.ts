import { at, maxBy } from "../support/arrays";
import type { Discourse, DiscoursePhrase } from "./discourse";
import { NEEDS_MODIFIER, type Referent } from "./referents";

/** Parts of speech that no name starts with. The parser sometimes leaves one there: その時妻は. */
const STRAY = new Set(["数", "副詞可能", "非自立"]);

/** The phrase that best names some referents, if any says who or what they are. */
export function bestName(discourse: Discourse, referents: readonly Referent[]): number | undefined {
  const nouns = referents
    .flatMap(({ kind, mentions }) => (kind === "noun" ? mentions : []))
    .filter((index) => !NEEDS_MODIFIER.test(at(discourse, index).mention?.name ?? ""))
    .sort((a, b) => a - b);
  return maxBy(nouns, (index) => aptness(at(discourse, index)));
}

/** A clean noun counts most, then a person's name, then the narration's own word for it. */
function aptness({ mention, phrase, turn }: DiscoursePhrase): number {
  const { start, end } = mention ?? phrase;
  const words = phrase.morphemes.filter((word) => word.start >= start && word.end <= end);
  const { pos, detail } = at(words, 0);
  const isClean = (pos === "名詞" || pos === "接頭詞") && !STRAY.has(detail);
  const isPersonal = words.some(({ subdetail }) => subdetail === "人名");
  return 4 * Number(isClean) + 2 * Number(isPersonal) + Number(turn === 0);
}
