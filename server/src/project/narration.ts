import { LRUCache } from "lru-cache";
import type { Voice } from "../subjects/predication";
import type { Words } from "../support/language";
import { CLOSING_QUOTES, OPENING_QUOTES } from "../text/sentences";
import type { Narrator } from "./config-schema";
import type { DocumentConfig } from "./configs";

/** Who narrates at an offset of the source, if anyone is said to. Speech has no narrator. */
export type Narration = (offset: number, voice: Voice) => string | undefined;

/** Aozora's notes and ruby, HTML's tags, labels, LaTeX's commands, ornaments and white space. */
const DECORATION =
  /［＃.*?］|《.*?》|<.*?>|(?:\\label|=)\{.*?\}|\{#.*?\}|\\[a-z]+\*?|[\s#=*_{}｜|■□◆◇●○【】]/g;
const LINE = /^.{1,200}$/gm;
/** How far past its own line a speech may close, as in text that is wrapped by hand. */
const SPEECH_REACH = 500;

const bare = (line: string): string =>
  (line.replace(DECORATION, "") || line.replace(/\s/g, "")).normalize("NFKC");

/** Each keystroke brings several requests about one text, and each would read all of it. */
const SHORT_LINES = new LRUCache<string, { start: number; words: string }[]>({
  max: 1,
  memoMethod: (source) =>
    Array.from(source.matchAll(LINE), ({ 0: line, index }) => ({
      start: index,
      words: bare(line),
    })),
});

/** A heading is any line that has its words and no others, so plain text can have them too. */
export function narrationOf(source: string, narrators: readonly Narrator[]): Narration {
  const opening = narrators.findLast(({ heading }) => heading === undefined)?.name;
  const byHeading = new Map(
    narrators.flatMap(({ heading, name }) =>
      heading === undefined ? [] : [[bare(heading), name]],
    ),
  );
  const changes = (byHeading.size > 0 ? SHORT_LINES.memo(source) : []).flatMap(
    ({ start, words }) => {
      const name = byHeading.get(words);
      return name === undefined ? [] : { start, name };
    },
  );
  return (offset, { quoted, inTranscript }) => {
    if (inTranscript) return undefined;
    const name = changes.findLast(({ start }) => start <= offset)?.name ?? opening;
    return name !== undefined && quoted && isSpeech(source, offset) ? undefined : name;
  };
}

/** A warning for each narrator who never takes over, as the document lacks their heading. */
export function missingHeadings(source: string, { expectedHeadings }: DocumentConfig): Words[] {
  return expectedHeadings
    .map((heading) => ({ heading, wanted: bare(heading) }))
    .filter(({ wanted }) => !SHORT_LINES.memo(source).some(({ words }) => words === wanted))
    .map(({ heading }) => ({
      en: `No line is the heading "${heading}" of shugo.json, so its narrator is not used.`,
      ja: `shugo.json の見出し「${heading}」に当たる行がないため、その語り手は使われません。`,
    }));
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
