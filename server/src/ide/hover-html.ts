import type { ColumnRow, Decision, Explanation, Row, SetRow } from "./explanation";

/** The tags that a client must allow. VS Code also renders `<details>`, but does not say so. */
export const HOVER_TAGS = ["code", "div", "hr", "img", "p", "span", "strong"] as const;

/** An image cannot follow the theme, so these stand out on both light and dark. */
const COLORS = { for: "#3794ff", against: "#e8833a", track: "#888" } as const;
const MUTED = "color:var(--vscode-descriptionForeground);";
const BAR = { width: 64, height: 9 } as const;
/** As wide as the marker of a `<summary>`, so that all the bars line up. */
const INDENT = "&emsp;&hairsp;";

/** A hover as one block of HTML. It has no line breaks, so no Markdown is read inside it. */
export function htmlHover({ subject, confidence, alternatives, decisions }: Explanation): string {
  const heading = `<strong>${escape(subject)}</strong>&ensp;${confidence}`;
  const others = alternatives && `<div>${muted(escape(alternatives))}</div>`;
  const evidence = decisions.map(renderDecision).join("");
  return `<div>${heading}</div>${others}${evidence}`;
}

function renderDecision({ title, figure, rows }: Decision): string {
  const heading = `<div>${escape(title)}&ensp;<code>${figure}</code></div>`;
  return `<p>${heading}${rows.map(renderSet).join("")}</p>`;
}

function renderSet(set: SetRow): string {
  const line = `${measure(set)} ${set.name}&ensp;${muted(set.term)}`;
  if (set.columns.length === 0) return `<div>${INDENT}${line}</div>`;
  return `<details><summary>${line}</summary>${set.columns.map(renderColumn).join("")}</details>`;
}

function renderColumn(column: ColumnRow): string {
  const words = column.words && `「${escape(column.words)}」`;
  return `<div>${INDENT}${measure(column)}&emsp;${muted(column.name)} ${words}</div>`;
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
