import { fullLabelOf, hintText } from "../../subjects/labels";
import type { Language } from "../../support/language";
import { fromSource } from "../../text/prose";
import { startingIn } from "../../text/span";
import type { Finding } from "../checks/finding";
import { messageOf, titleOf } from "../checks/messages";
import { percent } from "../percent";
import { type Content, type Markup, markup } from "./markup";
import type { DocumentReport, Entry } from "./report";
import { say } from "./wording";

/** A finding as the page refers to it. */
export interface Flag {
  readonly finding: Finding;
  readonly line: number;
  readonly number: number;
  readonly id: string;
}

export function flagsOf({ entries }: DocumentReport, prefix: string): Flag[] {
  return entries
    .flatMap(({ finding, line }) => (finding ? { finding, line } : []))
    .map((flag, index) => ({ ...flag, number: index + 1, id: `${prefix}-${index + 1}` }));
}

/** Each paragraph with its subjects, and its findings below it, where print shows them too. */
export function annotatedText(
  { excerpts, entries }: DocumentReport,
  flags: readonly Flag[],
  language: Language,
): Markup[] {
  const flagOf = new Map<Finding | undefined, Flag>(flags.map((flag) => [flag.finding, flag]));
  const placed = entries.map((entry) => ({
    ...fromSource(excerpts.prose, entry.resolution.predicate),
    entry,
  }));

  return Array.from(excerpts.prose.text.matchAll(/^.*\S.*$/gm), ({ 0: paragraph, index }) => {
    const end = index + paragraph.length;
    const content: Content[] = [];
    const remarks: Markup[] = [];
    let copied = index;
    const copyTo = (offset: number): string =>
      excerpts.prose.text.slice(copied, (copied = Math.min(end, Math.max(copied, offset))));
    for (const { entry, ...predicate } of startingIn(placed, { start: index, end })) {
      content.push(copyTo(predicate.start), hintOf(entry, language));
      const flag = flagOf.get(entry.finding);
      if (!flag) continue;
      content.push(
        markup`<mark id="${flag.id}">${copyTo(predicate.end)}</mark><sup>${flag.number}</sup>`,
      );
      remarks.push(remarkOn(flag, language));
    }
    return markup`<p class="prose" lang="ja">${content}${copyTo(end)}</p>\n${remarks}`;
  });
}

function hintOf({ resolution, finding }: Entry, language: Language): Markup {
  const { subject, quoted, confidence, decided } = resolution;
  const label = fullLabelOf(subject, quoted);
  if (decided) return markup`<span class="subject decided">【${label}が】</span>`;
  const text =
    finding?.check === "ambiguous"
      ? `(${label}が? / ${fullLabelOf(finding.rival, quoted)}が?)`
      : hintText(subject, quoted);
  const title = `${say(language, "confidence")} ${percent(confidence)}`;
  return markup`<span class="subject" title="${title}">${text}</span>`;
}

function remarkOn({ finding, number }: Flag, language: Language): Markup {
  const title = titleOf(finding.check, language);
  return markup`<p class="finding"><b>${number}. ${title}</b> ${messageOf(finding, language)}</p>\n`;
}
