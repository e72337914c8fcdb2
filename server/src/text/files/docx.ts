import { InputError } from "../errors";
import { names } from "../markup/names";
import { walkTags } from "../markup/tags";
import { unzipEntry } from "./zip";

/** Word Online numbers the part. */
const BODY = /^word[/\\]document\d*\.xml$/;

/** Readings, tracked deletions, settings, and the second copy of a text box. */
const HIDDEN = names("rt del moveFrom pPr Fallback");
const CHARACTERS = new Map([
  ["tab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** Older files hold ruby in a field code, whose last argument is the base. */
const RUBY_FIELD = /^\s*EQ .{0,200}?\\s\\up ?\d+\([^()]*\),([^()]*)\)/;

/** The body of a Word document as plain text, one paragraph a line. */
export function readDocx(archive: Uint8Array): string {
  const body = unzipEntry(archive, BODY);
  if (!body)
    throw new InputError({
      en: "The file is not a .docx document, or is damaged or encrypted.",
      ja: ".docx 文書ではないか、壊れているか、暗号化されています。",
    });

  const lines: string[] = [];
  const path: string[] = [];
  /** A text box holds paragraphs inside a paragraph, and must not cut that one in two. */
  const paragraphs: string[][] = [];
  let fieldCode = "";
  const isHidden = (): boolean => path.some((name) => HIDDEN.has(name));
  function write(text: string | undefined): void {
    if (text !== undefined && !isHidden()) paragraphs.at(-1)?.push(text);
  }

  walkTags(new TextDecoder().decode(body), "xml", {
    open(tag) {
      const name = tag.name.slice(tag.name.indexOf(":") + 1);
      path.push(name);
      if (name === "p") paragraphs.push([]);
      write(CHARACTERS.get(name));
      if (name === "fldChar") {
        write(RUBY_FIELD.exec(fieldCode)?.[1]);
        fieldCode = "";
      }
    },
    close() {
      if (path.pop() !== "p") return;
      const paragraph = paragraphs.pop() ?? [];
      if (!isHidden()) lines.push(`${paragraph.join("")}\n`);
    },
    text({ text }) {
      if (path.at(-1) === "t") write(text);
      if (path.at(-1) === "instrText") fieldCode += text;
    },
  });
  return lines.join("");
}
