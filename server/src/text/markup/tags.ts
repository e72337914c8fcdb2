import { Parser } from "htmlparser2";
import { checkNesting } from "../limits";
import type { Span } from "../span";
import type { Piece } from "./pieces";

export interface Tag extends Span {
  readonly name: string;
  readonly attributes?: Readonly<Record<string, string>>;
}

export interface TagVisitor {
  open(tag: Tag): void;
  /** Called for every element, with an empty span if its end tag is only implied. */
  close(tag: Tag): void;
  text(piece: Piece): void;
}

/**
 * Walks HTML or XML, whose spans start at `offset`. The parser knows only the standard character
 * references: it reads no DTD, so it expands no entity and fetches nothing.
 */
export function walkTags(
  source: string,
  syntax: "html" | "xml",
  visitor: TagVisitor,
  offset = 0,
): void {
  let depth = 0;
  const current = (): Span => ({
    start: offset + Math.min(parser.startIndex, source.length),
    end: offset + Math.min(parser.endIndex + 1, source.length),
  });
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        checkNesting(++depth, "Markup");
        visitor.open({ name, attributes, ...current() });
      },
      onclosetag(name, isImplied) {
        depth--;
        const { start, end } = current();
        visitor.close({ name, start, end: isImplied ? start : end });
      },
      ontext(text) {
        const { start, end } = locateText(source, text, current().end - offset);
        visitor.text({ start: offset + start, end: offset + end, text });
      },
    },
    { xmlMode: syntax === "xml", recognizeSelfClosing: true },
  );
  parser.end(source);
}

/** The parser reports where text ends, but its start can include the markup before it. */
function locateText(source: string, text: string, reportedEnd: number): Span {
  for (const end of [reportedEnd, reportedEnd - "]]>".length]) {
    const isCopy =
      source.endsWith(text, end) && (end === reportedEnd || source.startsWith("]]>", end));
    if (isCopy) return { start: end - text.length, end };
  }
  return { start: Math.max(0, source.lastIndexOf("&", reportedEnd - 1)), end: reportedEnd };
}
