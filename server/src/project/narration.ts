import { CLOSING_QUOTES, OPENING_QUOTES } from "../text/sentences";
import type { Narrator } from "./config-schema";

/** Who narrates at an offset of the source, if anyone is said to. Speech has no narrator. */
export type Narration = (offset: number, quoted: boolean) => string | undefined;

/** Aozora's notes and ruby, HTML's tags, labels, LaTeX's commands, ornaments and white space. */
const DECORATION =
  /［＃.*?］|《.*?》|<.*?>|(?:\\label|=)\{.*?\}|\{#.*?\}|\\[a-z]+\*?|[\s#=*_{}｜|■□◆◇●○【】]/g;
const LINE = /^.{1,200}$/gm;
/** How far past its own line a speech may close, as in text that is wrapped by hand. */
const SPEECH_REACH = 500;

const bare = (line: string): string =>
  (line.replace(DECORATION, "") || line.replace(/\s/g, "")).normalize("NFKC");

/** A heading is any line that has its words and no others, so plain text can have them too. */
export function narrationOf(source: string, narrators: readonly Narrator[]): Narration {
  const opening = narrators.findLast(({ heading }) => heading === undefined)?.name;
  const byHeading = new Map(
    narrators.flatMap(({ heading, name }) =>
      heading === undefined ? [] : [[bare(heading), name]],
    ),
  );
  const changes = (byHeading.size > 0 ? [...source.matchAll(LINE)] : []).flatMap((line) => {
    const name = byHeading.get(bare(line[0]));
    return name === undefined ? [] : { start: line.index, name };
  });
  return (offset, quoted) => {
    const name = changes.findLast(({ start }) => start <= offset)?.name ?? opening;
    return name !== undefined && quoted && isSpeech(source, offset) ? undefined : name;
  };
}

/** A quotation that does not close opens a letter or a tale, which the narrator is telling. */
function isSpeech(source: string, offset: number): boolean {
  const lineEnd = source.indexOf("\n", offset);
  const end = lineEnd < 0 ? source.length : Math.min(source.length, lineEnd + SPEECH_REACH);
  let depth = 0;
  for (let i = offset; i < end && depth >= 0; i++) {
    if (OPENING_QUOTES.includes(source.charAt(i))) depth++;
    if (CLOSING_QUOTES.includes(source.charAt(i))) depth--;
  }
  return depth < 0;
}
