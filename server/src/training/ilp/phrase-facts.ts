import type { Discourse, DiscoursePhrase } from "../../subjects/discourse";
import { isWord } from "../../subjects/roles";
import { at } from "../../support/arrays";
import { type Morpheme, ROOT } from "../../syntax/types";

/** Centering's ranking of the forward-looking centres: topic, subject, the objects, the rest. */
const CENTRE_MARKERS = ["は", "が", "に", "を"];

const isContent = ({ pos, detail }: Morpheme): boolean =>
  pos === "動詞" || pos === "形容詞"
    ? detail === "自立"
    : !["助詞", "助動詞", "記号"].includes(pos);

function headWord({ phrase: { morphemes } }: DiscoursePhrase): Morpheme {
  return morphemes.findLast(isContent) ?? at(morphemes, 0);
}

export function lemmaOf(phrase: DiscoursePhrase): string {
  return headWord(phrase).lemma;
}

/** IPADIC's second subdivision tells people, places and organisations apart. */
export function tagOf(phrase: DiscoursePhrase): string {
  const { pos, detail, subdetail } = headWord(phrase);
  return `${pos}-${detail}-${subdetail}`;
}

/** Japanese arcs have no labels, so the last particle or the form stands in, with any comma. */
export function labelOf({ phrase: { morphemes } }: DiscoursePhrase): string {
  const last = morphemes.findLast(isWord) ?? at(morphemes, 0);
  const comma = morphemes.at(-1)?.surface === "、" ? "、" : "";
  return `${last.pos === "助詞" ? last.surface : last.form}${comma}`;
}

/** All that follows the content word, such as れ-た. */
export function functionWordsOf(phrase: DiscoursePhrase): string[] {
  const { morphemes } = phrase.phrase;
  const tail = morphemes.slice(morphemes.indexOf(headWord(phrase)) + 1);
  return tail.filter(isWord).map(({ lemma }) => lemma);
}

export function dependentsOf(discourse: Discourse, index: number): number[] {
  return [...discourse.keys()].filter((other) => at(discourse, other).head === index);
}

/** A phrase and its heads, up to its sentence's root. */
export function ancestryOf(discourse: Discourse, index: number): number[] {
  return index === ROOT ? [] : [index, ...ancestryOf(discourse, at(discourse, index).head)];
}

/** By rank, the latest noun before a phrase that has that rank's marker, or -1. */
export function centresBefore(discourse: Discourse, index: number): number[] {
  const centres = new Array<number>(CENTRE_MARKERS.length + 1).fill(-1);
  for (const [noun, { mention }] of discourse.slice(0, index).entries()) {
    if (!mention) continue;
    const rank = CENTRE_MARKERS.indexOf(mention.marker);
    centres[rank < 0 ? CENTRE_MARKERS.length : rank] = noun;
  }
  return centres;
}
