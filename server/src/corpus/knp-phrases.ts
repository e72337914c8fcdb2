import { at, range } from "../support/arrays";
import { type Parser, ROOT } from "../syntax/types";
import type { Sentence } from "../text/sentences";
import { shift, type Span } from "../text/span";
import { isContentWord, type Word } from "./juman-tags";

/** A base phrase to be written. Spans are into the document. */
export interface CutPhrase extends Span {
  readonly words: readonly Word[];
  /** The index of a base phrase of the same sentence, or `ROOT`. */
  readonly head: number;
  /** The index of its bunsetsu. */
  readonly bunsetsu: number;
}

/** The offsets that labels make special. */
export interface Bounds {
  readonly starts: ReadonlySet<number>;
  readonly ends: ReadonlySet<number>;
  readonly withinPredicates: ReadonlySet<number>;
}

interface ParsedWord extends Word {
  /** The index of the parser's phrase. */
  readonly phrase: number;
}

export function boundsOf(predicates: readonly Span[], mentions: readonly Span[]): Bounds {
  const spans = [...predicates, ...mentions];
  return {
    starts: new Set(spans.map(({ start }) => start)),
    ends: new Set(spans.map(({ end }) => end)),
    withinPredicates: new Set(predicates.flatMap(({ start, end }) => range(start + 1, end))),
  };
}

/** Parses a sentence, then cuts and joins its phrases so that each labelled span has its own. */
export function cutPhrases(sentence: Sentence, parse: Parser, bounds: Bounds): CutPhrase[] {
  const parsed = parse(sentence.text);
  const words = parsed.flatMap(({ morphemes }, phrase) => morphemes.map((m) => ({ ...m, phrase })));
  const groups = groupWords(
    withSpaces(words, sentence.text)
      .map((word) => ({ ...word, ...shift(word, sentence.start) }))
      .flatMap((word) => splitWord(word, bounds)),
    bounds,
  );
  const owners = groups.map((group) => at(group, group.length - 1).phrase);
  const lastOf = (owner: number): number =>
    owners.lastIndexOf(owners.find((other) => other >= owner) ?? ROOT);
  return groups.map((group, index) => {
    const owner = at(owners, index);
    const { head } = at(parsed, owner);
    const outerHead = head === ROOT ? ROOT : lastOf(head);
    return {
      start: at(group, 0).start,
      end: at(group, group.length - 1).end,
      words: group,
      head: owners[index + 1] === owner ? index + 1 : outerHead,
      bunsetsu: [...new Set(owners)].indexOf(owner),
    };
  });
}

/** The parser skips white space, which KNP keeps as words. */
function withSpaces(words: readonly ParsedWord[], text: string): ParsedWord[] {
  return words.flatMap((word, index) => {
    const [start, end] = [word.end, words[index + 1]?.start ?? word.end];
    const surface = text.slice(start, end);
    const space = { ...word, start, end, surface, lemma: surface, pos: "記号", detail: "空白" };
    return start < end ? [word, space] : [word];
  });
}

function splitWord(word: ParsedWord, { starts, ends }: Bounds): ParsedWord[] {
  const cuts = range(word.start + 1, word.end).filter((cut) => starts.has(cut) || ends.has(cut));
  if (cuts.length === 0) return [word];
  return [word.start, ...cuts].map((start, index) => {
    const end = cuts[index] ?? word.end;
    const surface = word.surface.slice(start - word.start, end - word.start);
    return { ...word, start, end, surface, lemma: surface };
  });
}

/** A labelled span keeps the particles and punctuation after it, as a base phrase does. */
function groupWords(words: readonly ParsedWord[], bounds: Bounds): ParsedWord[][] {
  const groups: ParsedWord[][] = [];
  let isClosed = false;
  for (const [index, word] of words.entries()) {
    const isNew = word.phrase !== words[index - 1]?.phrase || (isClosed && isContentWord(word));
    const isCut = isNew && !bounds.withinPredicates.has(word.start);
    if (index === 0 || isCut || bounds.starts.has(word.start)) {
      groups.push([]);
      isClosed = false;
    }
    groups.at(-1)?.push(word);
    if (bounds.ends.has(word.end)) isClosed = true;
  }
  return groups;
}
