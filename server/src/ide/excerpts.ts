import { fromSource, type Prose } from "../text/prose";
import type { Span } from "../text/span";
import { keepEnd, keepStart } from "../text/truncation";

/** Some words in their sentence. */
export interface Excerpt {
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

/** How many characters of its sentence an excerpt keeps on each side. */
const REACH = 40;
const SENTENCE_START = /^[^]*(?:\n|[。！？]+[」』）]*)\s*/;
const SENTENCE_END = /\n[^]*|(?<=[。！？]+[」』）]*)(?![。！？」』）])[^]*/;

/** Quotes spans of a document's source as they read, without markup or ruby. */
export class Excerpts {
  constructor(readonly prose: Prose) {}

  textOf(span: Span): string {
    const { start, end } = fromSource(this.prose, span);
    return this.prose.text.slice(start, end);
  }

  around(span: Span): Excerpt {
    const { text } = this.prose;
    const { start, end } = fromSource(this.prose, span);
    const before = text.slice(Math.max(0, start - 2 * REACH), start).replace(SENTENCE_START, "");
    const after = text.slice(end, end + 2 * REACH).replace(SENTENCE_END, "");
    return {
      before: keepEnd(before.trimStart(), REACH),
      text: text.slice(start, end),
      after: keepStart(after, REACH),
    };
  }
}
