import type { Narrator } from "./config-schema";

/** Who narrates at an offset of the source, if anyone is said to. */
export type Narration = (offset: number) => string | undefined;

/** Aozora's notes and ruby, HTML's tags, labels, LaTeX's commands, ornaments and white space. */
const DECORATION =
  /［＃.*?］|《.*?》|<.*?>|(?:\\label|=)\{.*?\}|\{#.*?\}|\\[a-z]+\*?|[\s#=*_{}｜|■□◆◇●○【】]/g;
const LINE = /^.{1,200}$/gm;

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
  return (offset) => changes.findLast(({ start }) => start <= offset)?.name ?? opening;
}
