import type { Candidate, ColumnRow, Decision, Explanation, Row, SetRow } from "./explanation";

const BAR_CELLS = 8;

/** A hover in plain Markdown, which also reads well where it is shown as it is. */
export function markdownHover({ subject, confidence, candidates, decisions }: Explanation): string {
  return [
    `**${escape(subject)}** · ${confidence}`,
    candidates.map(renderCandidate).join("\n"),
    ...decisions.map(renderDecision),
  ].join("\n\n");
}

/** The figure leads, so that no text from the document starts the item. */
function renderCandidate(candidate: Candidate, index: number): string {
  const { label, confidence, gloss, link, excerpt } = candidate;
  const parts = [
    `${index + 1}. \`${confidence}\``,
    linked(escape(label), link),
    gloss && `(${escape(gloss)})`,
    excerpt && `— ${escape(excerpt.before + excerpt.text + excerpt.after)}`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function linked(escaped: string, uri: string | undefined): string {
  const target = uri?.replace(/[ ()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return target === undefined ? escaped : `[${escaped}](${target})`;
}

function renderDecision({ title, figure, rows }: Decision): string {
  return [`${escape(title)} \`${figure}\``, "", ...rows.flatMap(renderSet)].join("\n");
}

function renderSet(set: SetRow): string[] {
  const line = `- \`${textBar(set)} ${set.figure}\` ${set.name} (${set.term})`;
  return [line, ...set.columns.map(renderColumn)];
}

function renderColumn({ figure, name, words, cues }: ColumnRow): string {
  return `  - \`${figure}\` ${name}${words && ` 「${escape(words)}」`}${cues && ` (${cues})`}`;
}

function textBar({ bar }: Row): string {
  const cell = bar < 0 ? "░" : "█";
  return cell.repeat(Math.round(Math.abs(bar) * BAR_CELLS)).padEnd(BAR_CELLS, "·");
}

/** Every mark that can start inline markup or a bare link. No text from a document starts a line. */
export function escape(text: string): string {
  return text.replace(/[\r\n]+/g, " ").replace(/[\\`*_~[\]<>&!$|@.]|:(?! )/g, "\\$&");
}
