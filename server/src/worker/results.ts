import {
  type Analysis,
  filterAnalysis,
  joinAnalyses,
  relocateAnalysis,
} from "../subjects/analysis";
import { REACH } from "../subjects/candidates";
import { at, maxBy, partitionPoint, range } from "../support/arrays";
import { contains, shift, type Span } from "../text/span";
import { type Edit, followEdit, touches } from "./edits";
import type { Found } from "./messages";

/**
 * `fresh`: analysed since the last edit. `shifted`: all edits since were far away, so it is very
 * likely right; yet an opening code fence, say, changes everything after it. `due`: any other.
 */
type Freshness = "fresh" | "shifted" | "due";

interface SectionResults {
  readonly span: Span;
  readonly freshness: Freshness;
  /** Counted from the section's start, so that a distant edit moves it at no cost. */
  readonly analysis: Analysis;
  /** Of the text that was analysed. Present while the analysis is just as its process sent it. */
  readonly digest?: string;
  /** The section with its context and every candidate, counted likewise. */
  readonly surroundings: Span;
}

/** What is known of one document, always at offsets into its present text. */
export class Results {
  private sections: readonly SectionResults[] = [];
  private outlined = false;

  /** Whether the sections are those of the present text. Only then may they be used by index. */
  get isOutlined(): boolean {
    return this.outlined;
  }

  get progress(): { readonly done: number; readonly total: number } {
    const done = this.sections.filter(({ freshness }) => freshness !== "due").length;
    return { done, total: this.sections.length };
  }

  /** The predicates and mentions, fresh or not, that touch a span. */
  analysisIn(span: Span): Analysis {
    const parts = this.indexesIn(span).map((index) => analysisOf(at(this.sections, index)));
    return filterAnalysis(joinAnalyses(parts), (found) => touches(found, span));
  }

  isFresh(span: Span): boolean {
    return this.outlined && this.nextToFreshen(span, span.start) === undefined;
  }

  /** How many sections that touch a span have yet to be analysed. */
  dueIn(span: Span): number {
    return this.indexesIn(span).filter((i) => at(this.sections, i).freshness === "due").length;
  }

  /** The sections that touch a span, and that their digests alone may show to be fresh. */
  toConfirm(span: Span): number[] {
    return this.indexesIn(span).filter((i) => at(this.sections, i).freshness === "shifted");
  }

  /** Takes the present digests of some sections. */
  confirm(indexes: readonly number[], digests: readonly string[]): void {
    const sections = [...this.sections];
    for (const [place, index] of indexes.entries()) {
      const section = at(sections, index);
      const isSame = section.digest !== undefined && section.digest === digests[place];
      sections[index] = { ...section, freshness: isSame ? "fresh" : "due" };
    }
    this.sections = sections;
  }

  /** The section nearest `focus` that must be analysed before `span` is fresh. */
  nextToFreshen(span: Span, focus: number): number | undefined {
    return this.nearest(this.indexesIn(span), focus, (freshness) => freshness !== "fresh");
  }

  /** The section nearest `focus` that is worth analysing before anyone asks. */
  nextDue(focus: number): number | undefined {
    return this.nearest(range(0, this.sections.length), focus, (freshness) => freshness === "due");
  }

  /** Moves everything with its text, and drops the predicates and mentions that were touched. */
  edit(edit: Edit): void {
    this.outlined = false;
    this.sections = this.sections.map((section) => afterEdit(section, edit));
  }

  /** Doubts everything, but keeps it to show until it is replaced. */
  invalidate(): void {
    this.outlined = false;
    this.sections = this.sections.map((section) => ({ ...section, freshness: "due" }));
  }

  /** The same for another model, whose results no digest vouches for. */
  disown(): void {
    this.invalidate();
    this.sections = this.sections.map((section) => ({ ...section, digest: undefined }));
  }

  /** Takes the present text's sections. A new one inherits what was found in it. */
  setOutline(spans: readonly Span[]): void {
    const byStart = new Map(this.sections.map((section) => [section.span.start, section]));
    this.sections = spans.map((span) => {
      const known = byStart.get(span.start);
      if (known?.span.end === span.end) return known;
      const inherited = filterAnalysis(this.analysisIn(span), ({ start }) => contains(span, start));
      return sectionOf(span, "due", inherited);
    });
    this.outlined = true;
  }

  digestOf(index: number): string | undefined {
    return at(this.sections, index).digest;
  }

  setFound(index: number, { analysis, digest }: Found): void {
    const known = at(this.sections, index);
    const section = analysis ? sectionOf(known.span, "fresh", analysis) : known;
    this.sections = this.sections.with(index, { ...section, freshness: "fresh", digest });
  }

  private indexesIn({ start, end }: Span): number[] {
    return range(
      partitionPoint(this.sections, ({ span }) => span.end < start),
      partitionPoint(this.sections, ({ span }) => span.start <= end),
    );
  }

  private nearest(
    indexes: readonly number[],
    focus: number,
    isWanted: (freshness: Freshness) => boolean,
  ): number | undefined {
    const wanted = indexes.filter((index) => isWanted(at(this.sections, index).freshness));
    return maxBy(wanted, (index) => {
      const { start, end } = at(this.sections, index).span;
      return -Math.max(start - focus, focus - end);
    });
  }
}

function sectionOf(span: Span, freshness: Freshness, analysis: Analysis): SectionResults {
  let [start, end] = [span.start - REACH.before, span.end + REACH.after];
  // Markup can put a candidate further away in the source than it is in the prose.
  for (const { subject } of analysis.resolutions.flatMap((best) => [best, ...best.alternatives])) {
    if (subject.kind !== "text") continue;
    [start, end] = [Math.min(start, subject.start), Math.max(end, subject.end)];
  }
  const fromStart = (inner: Span): Span => shift(inner, -span.start);
  return {
    span,
    freshness,
    analysis: relocateAnalysis(analysis, fromStart),
    surroundings: fromStart({ start, end }),
  };
}

function analysisOf({ span, analysis }: SectionResults): Analysis {
  return relocateAnalysis(analysis, (inner) => shift(inner, span.start));
}

function afterEdit(section: SectionResults, edit: Edit): SectionResults {
  const follow = (span: Span): Span => followEdit(span, edit);
  if (!touches(shift(section.surroundings, section.span.start), edit)) {
    const freshness = section.freshness === "due" ? "due" : "shifted";
    return { ...section, span: follow(section.span), freshness };
  }
  const kept = filterAnalysis(analysisOf(section), (found) => !touches(found, edit));
  return sectionOf(follow(section.span), "due", relocateAnalysis(kept, follow));
}
