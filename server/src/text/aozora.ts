import { type Prose, replaceAll, rewrite } from "./prose";

const LEGEND =
  /^-{10,200}\n[【［]?(?:テキスト中に現れる記号|表記)について[^]{0,3000}?\n-{10,200}$/m;
/** The title and the byline, whose names would compete with the characters'. */
const HEAD = /^[^。]{0,200}$/;
const COLOPHON = /^底本[：:]/m;
const LIBRARY = "青空文庫";

/** A note may quote another. One after ※ stands for a character that Shift_JIS lacks. */
const NOTE = /※?［＃(?:[^［］\n]|［[^［］\n]{0,200}］){0,500}］/g;
const CODE_POINT = /U\+([\dA-F]{4,5})/;
/** The printer's mark for a character that is not to be had. */
const GETA = "〓";

/** Removes the head, the legend and the colophon of an Aozora Bunko file. */
export function removeAozoraMatter(prose: Prose): Prose {
  const legend = LEGEND.exec(prose.text);
  const hasHead = legend !== null && HEAD.test(prose.text.slice(0, legend.index));
  const body = legend
    ? rewrite(prose, [
        { start: hasHead ? 0 : legend.index, end: legend.index + legend[0].length, text: "" },
      ])
    : prose;
  const start = body.text.search(COLOPHON);
  const hasColophon = start >= 0 && (legend !== null || body.text.includes(LIBRARY, start));
  return hasColophon ? rewrite(body, [{ start, end: body.text.length, text: "" }]) : body;
}

/** Removes the typist's notes, as in `［＃ここから２字下げ］`. */
export function removeAozoraNotes(prose: Prose): Prose {
  return replaceAll(prose, NOTE, ([note]) => {
    if (!note.startsWith("※")) return "";
    const hex = CODE_POINT.exec(note)?.[1];
    return hex === undefined ? GETA : String.fromCodePoint(parseInt(hex, 16));
  });
}
