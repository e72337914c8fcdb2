import type { Span } from "../text/span";
import { AnchoredText } from "./anchors";
import type { Answer, Decision } from "./decision";
import { putDecision } from "./edits";
import type { Annotations } from "./format";

export const STORY =
  "姉は駅で切符を買った。ホームへ降りて、ベンチに座った。\n弟が遅れて来た。二人で電車に乗った。";

/** The nth occurrence of some words, from 1. */
export function spanOf(source: string, words: string, nth = 1): Span {
  let start = -1;
  for (let i = 0; i < nth; i++) start = source.indexOf(words, start + 1);
  if (start < 0) throw new Error(`${words} is not in the text`);
  return { start, end: start + words.length };
}

export function mention(source: string, words: string, nth = 1): Answer & { kind: "text" } {
  return { kind: "text", ...spanOf(source, words, nth) };
}

export function omitted(predicate: Span, ...answers: Answer[]): Decision {
  return { predicate, verdict: "omitted", answers, suggested: false };
}

export function decided(predicate: Span, verdict: Decision["verdict"]): Decision {
  return { predicate, verdict, answers: [], suggested: false };
}

export function annotate(source: string, ...decisions: Decision[]): Annotations {
  const text = new AnchoredText(source);
  return decisions.reduce<Annotations>((all, decision) => putDecision(all, text, decision), []);
}
