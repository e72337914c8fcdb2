import type { Morpheme } from "./types";

export function isSymbol({ pos, detail }: Morpheme): boolean {
  return pos === "記号" && detail !== "アルファベット";
}

export function isOpener({ detail }: Morpheme): boolean {
  return detail === "括弧開";
}

export function isCloser({ detail }: Morpheme): boolean {
  return detail === "括弧閉";
}

/** Whether a sentence's final mark is among the symbols that end at an index. */
export function endsSentence(morphemes: readonly Morpheme[], index: number): boolean {
  let marks = "";
  let word = morphemes[index];
  for (; word && isSymbol(word); word = morphemes[--index]) marks += word.surface;
  if (marks === "") return false;
  // After Latin letters, ! and ? are more often part of a name or of code.
  return /[。！？]/.test(marks) || (/[!?]/.test(marks) && !/\w$/.test(word?.surface ?? "_"));
}
