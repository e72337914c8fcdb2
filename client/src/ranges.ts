import { type Position, Range } from "vscode";
import type * as protocol from "../../server/src/lsp/protocol/places";

export function toRange({ start, end }: protocol.Range): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export function fromPosition({ line, character }: Position): protocol.Position {
  return { line, character };
}

export function fromRange({ start, end }: Range): protocol.Range {
  return { start: fromPosition(start), end: fromPosition(end) };
}
