import type { Replacement } from "../prose";
import { type Span, startingIn } from "../span";
import { escapeText } from "./escape";
import type { Remark } from "./insertions";
import { names } from "./names";
import { childOf, unitsOf, type XmlElement } from "./xliff-units";

/** The value of `from` in XLIFF 1.2 and of `category` in 2, by which Shugo knows its own notes. */
const MARK = "shugo";
/** In XLIFF 1.2, notes come after these. */
const SIDES = names("source seg-source target");
/** In XLIFF 2, notes come before these. */
const CONTENT = names("originalData segment ignorable");

/** The edits, in order, that give each unit its notes in place of those that Shugo gave it before. */
export function xliffNotes(source: string, notes: readonly Remark[]): Replacement[] {
  return unitsOf(source).flatMap((unit) => {
    const isVersion2 = unit.name === "unit";
    const prefix = unit.tag.name.slice(0, -unit.name.length);
    const element = (name: string, attributes: string, content: string): string =>
      `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
    const mark = ` ${isVersion2 ? "category" : "from"}="${MARK}"`;
    const added = startingIn(notes, unit).map(({ text }) =>
      element("note", mark, escapeText(text, "xliff")),
    );
    const edits = isVersion2
      ? editsInVersion2(source, unit, added, (content) => element("notes", "", content))
      : editsAfter(source, unit, unit.children.findLast(isSide), added);
    return edits.sort((a, b) => a.start - b.start || a.end - b.end);
  });
}

function editsInVersion2(
  source: string,
  unit: XmlElement,
  added: readonly string[],
  wrap: (content: string) => string,
): Replacement[] {
  const holder = childOf(unit, "notes");
  const lastOfOthers = holder?.children.findLast((note) => !isOurs(note));
  if (holder && lastOfOthers) return editsAfter(source, holder, lastOfOthers, added);

  const content = unit.children.find(({ name }) => CONTENT.has(name));
  const removals = holder ? [removalOf(source, holder)] : [];
  if (!content || added.length === 0) return removals;
  const indent = indentOf(source, content);
  const lines = added.map((note) => (indent === "" ? note : `${indent}  ${note}`));
  const text = wrap(lines.join("") + indent) + indent;
  return [...removals, { start: content.start, end: content.start, text }];
}

function editsAfter(
  source: string,
  parent: XmlElement,
  sibling: XmlElement | undefined,
  added: readonly string[],
): Replacement[] {
  if (!sibling) return [];
  const text = added.map((note) => indentOf(source, sibling) + note).join("");
  const removals = parent.children.filter(isOurs).map((note) => removalOf(source, note));
  return [{ start: sibling.end, end: sibling.end, text }, ...removals];
}

function removalOf(source: string, element: XmlElement): Replacement {
  return { start: element.start - indentOf(source, element).length, end: element.end, text: "" };
}

/** The line end and the spaces before an element, if it starts a line. */
function indentOf(source: string, { start }: Span): string {
  return /(?:\r\n?|\n)[ \t]*$/.exec(source.slice(Math.max(0, start - 200), start))?.[0] ?? "";
}

function isSide({ name }: XmlElement): boolean {
  return SIDES.has(name);
}

function isOurs({ name, tag: { attributes = {} } }: XmlElement): boolean {
  return name === "note" && (attributes.from ?? attributes.category) === MARK;
}
