import { shift, type Span } from "../text/span";
import type { Tokenizer } from "./tokenizer";
import type { Morpheme } from "./types";

/** A name that the dictionary knows. The words beside a rare name are read beside this one. */
const STAND_IN = "佐藤";

/** Tokenises so that each of some names is one word, unless it is only a part of a known word. */
export function tokenizeWithNames(
  tokenizer: Tokenizer,
  sentence: string,
  names: readonly string[],
): Morpheme[] {
  const plain = tokenizer(sentence);
  const shattered = placesOf(names, sentence).filter((place) => !plain.some(accountsFor(place)));
  if (shattered.length === 0) return plain;

  const morphemes: Morpheme[] = [];
  let start = 0;
  for (const name of shattered) {
    morphemes.push(...tokenizeBetween(tokenizer, sentence, { start, end: name.start }));
    morphemes.push(asName(sentence, name));
    start = name.end;
  }
  const rest = { start, end: sentence.length };
  return [...morphemes, ...tokenizeBetween(tokenizer, sentence, rest)];
}

/** In order and apart. Of two names that start together, the longer is taken. */
function placesOf(names: readonly string[], sentence: string): Span[] {
  const longestFirst = names.filter(Boolean).sort((a, b) => b.length - a.length);
  const places: Span[] = [];
  for (let start = 0; start < sentence.length && longestFirst.length > 0; start++) {
    const name = longestFirst.find((each) => sentence.startsWith(each, start));
    if (name === undefined) continue;
    places.push({ start, end: start + name.length });
    start += name.length - 1;
  }
  return places;
}

/** 王 is no name in 王国, and a name that is one noun already needs no help. */
function accountsFor(name: Span): (morpheme: Morpheme) => boolean {
  return ({ start, end, pos, known }) => {
    if (start > name.start || end < name.end) return false;
    return end - start === name.end - name.start ? pos === "名詞" : known;
  };
}

function tokenizeBetween(tokenizer: Tokenizer, sentence: string, { start, end }: Span): Morpheme[] {
  const text = sentence.slice(start, end);
  const [before, after] = [start > 0 ? STAND_IN : "", end < sentence.length ? STAND_IN : ""];
  const framed = tokenizer(before + text + after);
  const [from, to] = [before.length, before.length + text.length];
  const isCut = (offset: number): boolean => framed.some((m) => m.start < offset && offset < m.end);
  const [morphemes, origin] =
    isCut(from) || isCut(to)
      ? [tokenizer(text), start]
      : [framed.filter((m) => m.start >= from && m.end <= to), start - from];
  return morphemes.map((morpheme) => ({ ...morpheme, ...shift(morpheme, origin) }));
}

function asName(sentence: string, span: Span): Morpheme {
  const surface = sentence.slice(span.start, span.end);
  const kind = { pos: "名詞", detail: "固有名詞", subdetail: "人名", form: "*" };
  return { ...span, surface, lemma: surface, ...kind, known: true };
}
