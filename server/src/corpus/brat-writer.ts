import { type Answer, type Decision, type Referent, VERDICTS } from "../annotations/decision";
import { EXOPHORS } from "../subjects/candidates";
import { partitionPoint } from "../support/arrays";
import type { Span } from "../text/span";
import type { LabelledText } from "./labelled-text";

/** The types that brat needs declared, in `annotation.conf`. */
export const BRAT_CONFIGURATION = `[entities]
Predicate
Mention

[relations]
Subject\tArg1:Predicate, Arg2:Mention|Joint
<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>

[events]
Joint\tMember*:Mention

[attributes]
Verdict\tArg:Predicate, Value:${VERDICTS.join("|")}
Suggested\tArg:Predicate
${EXOPHORS.map((kind) => `${kind}\tArg:Predicate|Joint\n`).join("")}`;

/** The `.ann` file for a text. Its offsets count code points. */
export function formatBrat({ text, decisions }: LabelledText): string {
  const writer = new StandoffWriter(text);
  for (const decision of decisions) writer.addDecision(decision);
  return writer.lines.join("");
}

class StandoffWriter {
  readonly lines: string[] = [];
  private readonly counts = new Map<string, number>();
  private readonly mentions = new Map<string, string>();
  private readonly surrogatePairs: readonly number[];

  constructor(private readonly text: string) {
    this.surrogatePairs = Array.from(
      text.matchAll(/[\u{10000}-\u{10ffff}]/gu),
      ({ index }) => index,
    );
  }

  addDecision({ predicate, verdict, answers, suggested, note }: Decision): void {
    const id = this.addSpan("Predicate", predicate);
    this.add("A", `Verdict ${id} ${verdict}`);
    for (const answer of answers) this.addAnswer(answer, id, predicate);
    if (suggested) this.add("A", `Suggested ${id}`);
    if (note) this.add("#", `AnnotatorNotes ${id}\t${note.replace(/[\t\r\n]+/g, " ")}`);
  }

  private addAnswer(answer: Answer, id: string, predicate: Span): void {
    if (answer.kind === "joint") {
      this.add("R", `Subject Arg1:${id} Arg2:${this.addJoint(answer.members, predicate)}`);
    } else if (answer.kind === "text") {
      this.add("R", `Subject Arg1:${id} Arg2:${this.addMention(answer)}`);
    } else {
      this.add("A", `${answer.kind} ${id}`);
    }
  }

  private addJoint(members: readonly Referent[], predicate: Span): string {
    const roles = members
      .filter((member) => member.kind === "text")
      .map((member, index) => `Member${index > 0 ? index + 1 : ""}:${this.addMention(member)}`);
    const id = this.add("E", [`Joint:${this.addSpan("Joint", predicate)}`, ...roles].join(" "));
    for (const { kind } of members) if (kind !== "text") this.add("A", `${kind} ${id}`);
    return id;
  }

  private addMention(span: Span): string {
    const key = `${span.start} ${span.end}`;
    const id = this.mentions.get(key) ?? this.addSpan("Mention", span);
    this.mentions.set(key, id);
    return id;
  }

  /** A span over several lines is written in fragments. */
  private addSpan(type: string, { start, end }: Span): string {
    const fragments = [...this.text.slice(start, end).matchAll(/[^\r\n]+/g)];
    const offsets = fragments.map(({ 0: words, index }) =>
      [start + index, start + index + words.length].map((n) => this.toCodePoints(n)).join(" "),
    );
    return this.add(
      "T",
      `${type} ${offsets.join(";")}\t${fragments.map(([words]) => words).join(" ")}`,
    );
  }

  private add(prefix: string, body: string): string {
    const number = (this.counts.get(prefix) ?? 0) + 1;
    this.counts.set(prefix, number);
    this.lines.push(`${prefix}${number}\t${body}\n`);
    return `${prefix}${number}`;
  }

  private toCodePoints(offset: number): number {
    return offset - partitionPoint(this.surrogatePairs, (pair) => pair < offset);
  }
}
