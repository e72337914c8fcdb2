import type { Analysis, NounMention, Statement } from "../subjects/analysis";
import { EXOPHORS } from "../subjects/candidates";
import type { Resolution, Subject } from "../subjects/resolution";
import { isQuoted } from "../text/quotations";
import type { Span } from "../text/span";

export interface Marked {
  readonly source: string;
  readonly analysis: Analysis;
}

const MARK = /〈(?<noun>.+?)〉|⟦(?<stated>!?)(?<subjects>.+?):(?<predicate>.+?)⟧/g;

/**
 * A text with its analysis marked in place: 〈姉〉は⟦!姉:買った⟧。⟦姉/author:座った⟧。 has a noun, a
 * stated subject, and an omitted one with a close rival. 〈彼=王〉 has an entity.
 */
export function marked(text: string): Marked {
  const plain = (part: string): string =>
    part.replace(
      MARK,
      (_, noun?: string, ...groups: string[]) => noun?.split("=")[0] ?? groups[2] ?? "",
    );
  const source = plain(text);
  const mentions: NounMention[] = [];
  const resolutions: Resolution[] = [];
  const statements: Statement[] = [];
  for (const { 0: mark, index, groups = {} } of text.matchAll(MARK)) {
    const start = plain(text.slice(0, index)).length;
    const span = { start, end: start + plain(mark).length };
    const quoted = isQuoted(source, start);
    if (groups.noun) {
      const [label = "", entity] = groups.noun.split("=");
      mentions.push({ kind: "text", ...span, label, entity, quoted });
      continue;
    }
    const [subject = { kind: "someone" }, ...rivals] = (groups.subjects ?? "")
      .split("/")
      .map((name) => subjectNamed(name, mentions));
    const place = { predicate: span, clause: span, sentence: sentenceOf(span, source), quoted };
    const clause = { ...place, role: "main", confidence: rivals.length > 0 ? 0.5 : 0.9 } as const;
    const alternatives = rivals.map((rival) => ({ subject: rival, confidence: 0.45 }));
    if (groups.stated && subject.kind === "text") statements.push({ ...clause, subject });
    else resolutions.push({ ...clause, subject, alternatives });
  }
  return { source, analysis: { resolutions, statements, mentions } };
}

function subjectNamed(name: string, mentions: readonly NounMention[]): Subject {
  const kind = EXOPHORS.find((exophor) => exophor === name);
  const subject = kind ? { kind } : mentions.findLast(({ label }) => label === name);
  if (!subject) throw new Error(`${name} has not been mentioned`);
  return subject;
}

function sentenceOf({ start, end }: Span, source: string): Span {
  return { start: source.lastIndexOf("。", start) + 1, end: source.indexOf("。", end) + 1 };
}
