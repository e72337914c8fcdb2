import { type Format, readProse } from "./formats";
import { splitSentences } from "./sentences";

export const CLEAN_SENTENCES = ["姉は駅で切符を買った。", "改札を通って、ベンチに座った。"];
export const CLEAN = CLEAN_SENTENCES.join("");

export async function sentencesOf(source: string, format: Format = "plain"): Promise<string[]> {
  const prose = await readProse(source, format);
  return splitSentences(prose.text).map(({ text }) => text);
}

/** The source that the first occurrence of a word in the prose maps to. */
export async function sourceOf(
  word: string,
  source: string,
  format: Format = "plain",
): Promise<string> {
  const prose = await readProse(source, format);
  const index = prose.text.indexOf(word);
  if (index < 0) throw new Error(`The prose lacks ${word}: ${prose.text}`);
  const { start, end } = prose.toSource({ start: index, end: index + word.length });
  return source.slice(start, end);
}

/** Breaks each line after every `column` characters. */
export function wrap(text: string, column: number): string {
  return text.replace(new RegExp(`.{${column}}(?=.)`, "gu"), "$&\n");
}
