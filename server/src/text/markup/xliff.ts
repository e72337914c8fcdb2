import type { Prose } from "../prose";
import { names } from "./names";
import { noun } from "./nouns";
import { assemble, type Piece } from "./pieces";
import { japaneseSide, type Segment } from "./segments";
import { type Tag, walkTags } from "./tags";

/** The parents of the segments in XLIFF 1.2 and 2. Suggested matches have other parents. */
const UNITS = names("trans-unit segment");
/** These hold the markup of the original document. */
const NATIVE_CODE = names("ph bpt ept it x");

export function readXliff(source: Prose): Prose {
  const units: Segment[][] = [];
  const path: string[] = [];
  const languages: Record<string, string | undefined> = {};
  let segment: { readonly pieces: Piece[]; readonly depth: number } | undefined;

  function open(tag: Tag): void {
    const name = tag.name.replace(/^[^:]*:/, "");
    const { attributes = {} } = tag;
    languages.source = attributes["source-language"] ?? attributes.srcLang ?? languages.source;
    languages.target = attributes["target-language"] ?? attributes.trgLang ?? languages.target;
    if (segment) {
      // A placeholder that stands for a value is a noun of its sentence.
      const shown = attributes["equiv-text"] ?? attributes.disp ?? attributes.equiv ?? "<";
      if (!shown.startsWith("<"))
        segment.pieces.push(noun(source.text, tag, shown.replace(/[{}]/g, "")));
    } else if (UNITS.has(name)) {
      units.push([]);
    } else if ((name === "source" || name === "target") && UNITS.has(path.at(-1) ?? "")) {
      segment = { pieces: [], depth: path.length };
      units
        .at(-1)
        ?.push({ pieces: segment.pieces, language: attributes["xml:lang"] ?? languages[name] });
    }
    path.push(name);
  }

  walkTags(source.text, "xml", {
    open,
    close() {
      path.pop();
      if (path.length === segment?.depth) segment = undefined;
    },
    text(piece) {
      if (!path.some((name) => NATIVE_CODE.has(name))) segment?.pieces.push(piece);
    },
  });
  return assemble(source, units.flatMap(japaneseSide));
}
