import type { Candidate, ColumnRow, Decision, Explanation, Row, SetRow } from "./explanation";
import { linked } from "./hover-markdown";

/** The tags that a client must allow. VS Code also renders `<details>`, but does not say so. */
export const HOVER_TAGS = ["code", "div", "img", "p", "span", "strong"] as const;

/** An image cannot follow the theme, so these stand out on both light and dark. */
const COLORS = { for: "#3794ff", against: "#e8833a", track: "#888" } as const;
const MUTED = "color:var(--vscode-editorCodeLens-foreground);";
const BAR = { width: 64, height: 9 } as const;
/** As wide as the marker of a `<summary>`, so that all the bars line up. */
const INDENT = "&emsp;&hairsp;";
/** Styles are not allowed on blocks, but a paragraph has a margin. */
const GAP = "<p></p>";

/**
 * A hover as blocks of HTML, which have no line breaks, so no Markdown is read inside them. Only the
 * ranking is Markdown: in a remote workspace, VS Code cannot follow an HTML link to a file.
 */
export function htmlHover(explanation: Explanation): string {
  const { subject, confidence, candidates, decisions, legend } = explanation;
  const heading = `<div><strong>${escape(subject)}</strong>&ensp;${confidence}</div>`;
  // VS Code does not resize a hover when a row opens, so the last row needs lines below it to push.
  const footer = decisions.length > 0 ? `<p>${muted(legend)}</p>` : "";
  const ranking = candidates.map(renderCandidate).join("\n");
  return [heading, ranking, decisions.map(renderDecision).join(GAP) + footer].join("\n\n");
}

function renderCandidate(candidate: Candidate, index: number): string {
  const { label, confidence, gloss, link, excerpt } = candidate;
  const name = linked(escape(label), link);
  const sentence =
    excerpt && muted(escape(excerpt.before)) + escape(excerpt.text) + muted(escape(excerpt.after));
  const parts = [`\`${confidence}\``, name, gloss && `(${escape(gloss)})`, sentence];
  return `${index + 1}. ${parts.filter(Boolean).join("&ensp;")}`;
}

function renderDecision({ title, figure, rows }: Decision): string {
  const heading = `<div>${escape(title)}&ensp;<code>${figure}</code></div>`;
  return heading + rows.map(renderSet).join("");
}

function renderSet(set: SetRow): string {
  const line = `${measure(set)} ${set.name}&ensp;${muted(set.term)}`;
  if (set.columns.length === 0) return `<div>${INDENT}${line}</div>`;
  return `<details><summary>${line}</summary>${set.columns.map(renderColumn).join("")}</details>`;
}

function renderColumn(column: ColumnRow): string {
  const words = column.words && `「${escape(column.words)}」`;
  const cues = column.cues && `<div>${INDENT}${muted(`↳ ${column.cues}`)}</div>`;
  return `<div>${INDENT}${measure(column)}&emsp;${column.name} ${words}</div>${cues}`;
}

/** A bar that grows from the middle: to the right for the subject, to the left against it. */
function measure({ bar, figure }: Row): string {
  const { width, height } = BAR;
  const middle = width / 2;
  const length = Math.round(Math.abs(bar) * middle);
  const [x, color] = bar < 0 ? [middle - length, COLORS.against] : [middle, COLORS.for];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
    `<rect width="${width}" height="${height}" rx="2" fill="${COLORS.track}" opacity=".2"/>` +
    `<rect x="${x}" width="${length}" height="${height}" fill="${color}"/>` +
    `<rect x="${middle - 0.5}" width="1" height="${height}" fill="${COLORS.track}"/></svg>`;
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  return `<img src="${source}" width="${width}" height="${height}" alt=""> <code>${figure}</code>`;
}

function muted(html: string): string {
  return `<span style="${MUTED}">${html}</span>`;
}

/** Line breaks and all ASCII punctuation, which is safe whether HTML or Markdown is read. */
function escape(text: string): string {
  return text.replace(/[\r\n!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
