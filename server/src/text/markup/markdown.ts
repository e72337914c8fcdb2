import type { SyntaxNode } from "@lezer/common";
import type { MarkdownParser } from "@lezer/markdown";
import { decodeHTMLStrict } from "entities/decode";
import { checkNesting } from "../limits";
import { type Prose, type Replacement, replaceAll, rewrite } from "../prose";
import { htmlVisitor, visitTag } from "./html";
import { markdownParser, mdxParser, PART_LENGTH } from "./markdown-parsers";
import { names } from "./names";
import { formula, noun } from "./nouns";
import { assemble, copy, lineBreak, paragraphBreak, type Piece } from "./pieces";
import { type TagVisitor, walkTags } from "./tags";

const FRONT_MATTER =
  /^(---|\+\+\+)[ \t]*\n(?=[ \t]*(?:#|[^\s:=]{1,99} ?[:=]))[^]*?\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/g;
const FOOTNOTE_LABEL = /^\[\^[^\]\s]{1,100}\]:/gm;
const DATA_URL = /data:[\w/+;=.-]{1,99},[\w+/=%]+/g;
const LINK_DEFINITION = /^ {0,3}(\[[^[\]\n]{1,200}\]):/gm;
const SHORTCUT = /^\[[^[\]*`]*\]$/;
const STRING_LITERAL = /^\s*["'].*/s;
const MDX_COMMENT = /^\{\s*\/\*.*\*\/\s*\}$/s;
const MODULE_STATEMENT = /^(?:import|export)\s/;
/** CommonMark takes no `**「強調」**です` for emphasis, but its writer does. */
const STRAY_EMPHASIS = /\*{2,3}(?:(?<=[^\0-\x7f]\*{2,3})|(?=[^\0-\x7f]))/g;

const CONTAINERS = names(
  "Document Blockquote BulletList OrderedList ListItem Table TableHeader TableRow",
);
const SPANS = names("Link Emphasis StrongEmphasis Strikethrough");
const TEXT_BLOCK = /^(?:Paragraph|Task|TableCell|\w+Heading\d)$/;

export function readMarkdown(source: Prose): Prose {
  return read(source, markdownParser);
}

export function readMdx(source: Prose): Prose {
  return read(source, mdxParser);
}

function read(original: Prose, parser: MarkdownParser): Prose {
  const prose = prepare(original);
  const source = prose.text;
  const pieces: Piece[] = [];
  const definitions = new Set(Array.from(source.matchAll(LINK_DEFINITION), (match) => match[1]));

  function readBlock(node: SyntaxNode): void {
    const { name, from, to } = node;
    if (CONTAINERS.has(name)) {
      for (let child = node.firstChild; child; child = child.nextSibling) readBlock(child);
    } else if (name === "HTMLBlock") {
      walkTags(source.slice(from, to), "html", htmlVisitor(source, pieces), from);
      pieces.push(paragraphBreak(to));
    } else if (TEXT_BLOCK.test(name)) {
      if (parser === mdxParser && MODULE_STATEMENT.test(source.slice(from, to))) return;
      readChildren(node, htmlVisitor(source, pieces), 1);
      pieces.push(paragraphBreak(to));
    }
  }

  function readChildren(node: SyntaxNode, visitor: TagVisitor, depth: number): void {
    checkNesting(depth, "Markup");
    let position = node.from;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      readText(position, child.from, visitor);
      readInline(child, visitor, depth);
      position = child.to;
      // What follows a link's text is its destination.
      if (child.name === "LinkMark" && child.from > node.from) return;
    }
    readText(position, node.to, visitor);
  }

  function readText(start: number, end: number, visitor: TagVisitor): void {
    let position = start;
    for (const { 0: marks, index } of source.slice(start, end).matchAll(STRAY_EMPHASIS)) {
      visitor.text(copy(source, position, start + index));
      position = start + index + marks.length;
    }
    visitor.text(copy(source, position, end));
  }

  function readInline(node: SyntaxNode, visitor: TagVisitor, depth: number): void {
    const piece = copy(source, node.from, node.to);
    // Brackets that refer to nothing are text.
    const isText =
      node.name === "Link" && SHORTCUT.test(piece.text) && !definitions.has(piece.text);
    if (isText) visitor.text(piece);
    else if (node.name === "HTMLTag") visitTag(visitor, piece);
    else if (SPANS.has(node.name)) readChildren(node, visitor, depth + 1);
    else visitor.text(readAtom(source, node.name, piece));
  }

  readBlock(parser.parse(source).topNode);
  return assemble(prose, pieces);
}

/** An inline node that is read as a whole. Marks, images and comments give no text. */
function readAtom(source: string, name: string, piece: Piece): Piece {
  const { text } = piece;
  switch (name) {
    case "InlineCode":
      return noun(source, piece, text.replace(/^`+|(?<!`)`+$/g, ""));
    case "Autolink":
    case "Expression":
      if (MDX_COMMENT.test(text)) return { ...piece, text: "" };
      return noun(source, piece, text.slice(1, -1).replace(STRING_LITERAL, ""));
    case "BareURL":
      return noun(source, piece, text.replace(/[^!-~].*/, ""));
    case "Formula":
      return formula(source, piece, text.slice(1, -1));
    case "Escape":
      return { ...piece, text: text.slice(1) };
    case "Entity":
      return { ...piece, text: decodeHTMLStrict(text) };
    case "HardBreak":
      return lineBreak(piece.start);
    default:
      return { ...piece, text: "" };
  }
}

/** Rewrites what the parser does not know or would be slow on. A footnote becomes a list item. */
function prepare(source: Prose): Prose {
  let prose = replaceAll(source, FRONT_MATTER, () => "");
  prose = replaceAll(prose, FOOTNOTE_LABEL, () => "- ");
  prose = replaceAll(prose, DATA_URL, () => "data:");
  return rewrite(prose, wrapsOfLongLines(prose.text));
}

function* wrapsOfLongLines(text: string): Generator<Replacement> {
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    for (let start = 0; line.length - start > PART_LENGTH;) {
      start += line.slice(start, start + PART_LENGTH).lastIndexOf("。") + 1 || PART_LENGTH;
      yield { start: index + start, end: index + start, text: "\n" };
    }
  }
}
