import type { Config } from "../../project/config-schema";
import type { FillConfig } from "../../project/fill-schema";
import { type Analysis, filterAnalysis } from "../../subjects/analysis";
import { type Format, readProse } from "../../text/formats";
import { insertionsFor, type Remark } from "../../text/markup/insertions";
import { poNotes } from "../../text/markup/po-notes";
import { xliffNotes } from "../../text/markup/xliff-notes";
import { type Replacement, rewrite, verbatim } from "../../text/prose";
import { contains, type Span } from "../../text/span";
import { Excerpts } from "../excerpts";
import { allFillings, naturalFillings } from "./fillings";
import { whoOf } from "./utterances";
import { type Filling, render } from "./words";

export interface FillableDocument {
  readonly source: string;
  readonly format: Format;
  readonly config: Config;
  readonly minConfidence: number;
  /** With people's decisions and the cast's names. */
  readonly analysis: Analysis;
}

/** Each overrides the configuration's. The template is for notes too. */
export type FillOptions = Partial<Pick<FillConfig, "template" | "notes" | "everyPredicate">>;

export interface Filled {
  readonly text: string;
  readonly count: number;
}

const NEXT_CUE_OR_SPEAKER = /-->|[\r\n](?:[-－‐]|<v[ .])/;

type NoteWriter = (source: string, notes: readonly Remark[]) => Replacement[];

const NOTE_WRITERS: Partial<Record<Format, NoteWriter>> = { xliff: xliffNotes, po: poNotes };

/** The source with its subjects written in, or added as notes. Nothing else in it changes. */
export async function fillDocument(
  document: FillableDocument,
  options: FillOptions,
): Promise<Filled> {
  const { source, format, config, analysis, minConfidence } = document;
  const writeNotes = (options.notes ?? config.fill.notes) && NOTE_WRITERS[format];
  if (!writeNotes) return fillSpan(document, { start: 0, end: source.length }, options);

  const excerpts = new Excerpts(await readProse(source, format));
  const template = options.template ?? config.fill.noteTemplate;
  const notes = allFillings(analysis, minConfidence).map((filling) => ({
    ...filling.resolution.predicate,
    text: render(template, filling, config, excerpts),
  }));
  return { text: rewrite(verbatim(source), writeNotes(source, notes)).text, count: notes.length };
}

/** A part of the source that can be read alone: a subject stated only outside it is written in. */
export async function fillSpan(
  { source, format, config, analysis: whole, minConfidence }: FillableDocument,
  span: Span,
  options: FillOptions,
): Promise<Filled> {
  const { template = config.fill.template, everyPredicate = config.fill.everyPredicate } = options;
  const excerpts = new Excerpts(await readProse(source, format));
  const analysis = filterAnalysis(whole, ({ start }) => contains(span, start));
  const fillings = everyPredicate
    ? allFillings(analysis, minConfidence)
    : oncePerCue(naturalFillings(analysis, minConfidence, excerpts), source, format);
  const subjects = fillings.toSorted(outermostFirst).map((filling) => ({
    start: filling.offset,
    end: filling.resolution.predicate.end,
    text: render(template, filling, config, excerpts),
  }));
  const insertions = insertionsFor(source, format, subjects).flatMap(({ start, text }) => {
    const offset = Math.max(0, start - span.start);
    return start < span.end ? { start: offset, end: offset, text } : [];
  });
  const { text } = rewrite(verbatim(source.slice(span.start, span.end)), insertions);
  return { text, count: fillings.length };
}

/** Without stops, each line of a subtitle is taken for a sentence, but a cue has little room. */
function oncePerCue(fillings: Filling[], source: string, format: Format): Filling[] {
  if (format !== "srt" && format !== "vtt") return fillings;
  return fillings.toSorted(outermostFirst).filter(({ resolution, offset }, index, all) => {
    const previous = all[index - 1];
    if (!previous || whoOf(previous.resolution) !== whoOf(resolution)) return true;
    return NEXT_CUE_OR_SPEAKER.test(source.slice(previous.offset, offset));
  });
}

function outermostFirst(a: Filling, b: Filling): number {
  return a.offset - b.offset || b.resolution.predicate.end - a.resolution.predicate.end;
}
