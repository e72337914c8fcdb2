import { at } from "../support/arrays";
import type { Morpheme, Phrase } from "../syntax/types";
import type { Span } from "../text/span";
import { VIEWPOINTS } from "./viewpoints";

/** The particles that mark a noun's role, in the order that the model numbers them. */
export const MARKERS = ["", "は", "が", "も", "を", "に", "の", "と", "other"] as const;
export type Marker = (typeof MARKERS)[number];

/** The noun that a phrase offers as a subject. Offsets are into its sentence. */
export interface Mention extends Span {
  /** Shared by mentions that are taken for one entity: the noun without its honorifics. */
  readonly name: string;
  readonly marker: Marker;
  readonly isPronoun: boolean;
  /** 私 and its like are first; a name, a noun with an honorific, and 彼 are third. */
  readonly person: "first" | "third" | undefined;
  /** The index of its last morpheme within the phrase. */
  readonly head: number;
}

export const HONORIFIC = /(?<=.)(?:さん|さま|様|ちゃん|くん|君|氏|殿)$/;
const GRAMMATICAL_NOUNS = new Set(["よう", "そう", "みたい", "ん", "はず", "わけ", "ため"]);
const CONJUGATING = new Set(["動詞", "形容詞", "助動詞"]);

export const isWord = ({ pos }: Morpheme): boolean => pos !== "記号";

const isNominal = ({ pos, detail, surface, known }: Morpheme): boolean =>
  (pos === "名詞" && !GRAMMATICAL_NOUNS.has(surface)) ||
  detail === "アルファベット" ||
  (!known && pos !== "記号");

/** Whether a phrase could be a predicate. The model decides whether it has a subject. */
export function mayBePredicate({ morphemes }: Phrase, endsSentence: boolean): boolean {
  if (morphemes.some((m) => CONJUGATING.has(m.pos) || m.detail === "形容動詞語幹")) return true;
  const lastWord = morphemes.findLast(isWord);
  if (!lastWord) return false;
  const punctuation = at(morphemes, morphemes.length - 1).surface;
  if (endsSentence || /[。！？」]/.test(punctuation)) return true;
  return punctuation === "、" && (lastWord.surface === "で" || lastWord.detail === "サ変接続");
}

export function mentionIn({ morphemes }: Phrase, sentence: string): Mention | undefined {
  // In 山田(30)は the noun is 山田.
  const aside = morphemes.findIndex(({ surface }, i) => i > 0 && surface === "(");
  const head = (aside < 0 ? morphemes : morphemes.slice(0, aside)).findLastIndex(isNominal);
  if (head < 0) return undefined;
  const noun = at(morphemes, head);
  const next = morphemes[head + 1];
  if (noun.detail === "サ変接続" && next?.pos === "動詞" && next.lemma === "する") return undefined;

  const { start } = at(morphemes, firstOfNoun(morphemes, head));
  return {
    start,
    end: noun.end,
    name: sentence.slice(start, noun.end).replace(HONORIFIC, ""),
    marker: markerAfter(morphemes.slice(head + 1)),
    isPronoun: noun.detail === "代名詞" || morphemes[head - 1]?.detail === "代名詞",
    person: personOf(morphemes.slice(0, head + 1)),
    head,
  };
}

function personOf(noun: readonly Morpheme[]): Mention["person"] {
  // 自分 is anyone's own self.
  const viewpoints = noun.map(({ lemma }) => lemma !== "自分" && VIEWPOINTS.get(lemma));
  if (viewpoints.includes("firstPerson")) return "first";
  const isNamed = noun.some(({ subdetail }) => subdetail === "人名");
  return isNamed || viewpoints.includes("thirdPerson") ? "third" : undefined;
}

/** The whole phrase up to the noun, so a name that the dictionary shatters stays whole. */
function firstOfNoun(morphemes: readonly Morpheme[], head: number): number {
  const breaksNoun = ({ pos, detail, surface }: Morpheme): boolean =>
    pos === "記号" && detail !== "アルファベット" && !/^[・=._\-〓々]$/.test(surface);
  return morphemes.slice(0, head).findLastIndex(breaksNoun) + 1;
}

function markerAfter(morphemes: readonly Morpheme[]): Marker {
  const words = morphemes.filter(isWord).map(({ surface }) => surface);
  return MARKERS.find((marker) => marker === words.join("")) ?? "other";
}

/** A phrase without the punctuation around it. */
export function wordsOf(phrase: Phrase): Span {
  const { start } = phrase.morphemes.find(isWord) ?? phrase;
  const { end } = phrase.morphemes.findLast(isWord) ?? phrase;
  return { start, end };
}
