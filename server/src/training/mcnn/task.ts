import type { GoldDocument, GoldPredicate } from "../../corpus/gold";
import { contains, type Span } from "../../text/span";

/**
 * Narrows labels to the paper's task: an omitted subject that its own sentence mentions.
 * For any other predicate, one with a stated subject too, every answer is wrong.
 */
export function withinSentences(gold: GoldDocument): GoldDocument {
  const narrow = ({ start, end, kind, spans }: GoldPredicate): GoldPredicate => {
    const unanswerable = { start, end, spans: [], exophors: [] };
    if (kind === "unscored" || kind === "stated") return { ...unanswerable, kind };
    const near = spans.filter(([offset]) => shareSentence(gold, start, offset));
    return { ...unanswerable, kind: near.length > 0 ? "sentence" : "stated", spans: near };
  };
  return { ...gold, predicates: gold.predicates.map(narrow) };
}

export function shareSentence({ sentences }: GoldDocument, a: number, b: number): boolean {
  const holdsBoth = (sentence: Span): boolean => contains(sentence, a) && contains(sentence, b);
  return sentences.some(([start, end]) => holdsBoth({ start, end }));
}
