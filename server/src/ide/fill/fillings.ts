import { identityOf, personOf } from "../../project/identity";
import type { Analysis } from "../../subjects/analysis";
import type { Resolution } from "../../subjects/resolution";
import { at } from "../../support/arrays";
import type { Excerpts } from "../excerpts";
import { type Clause, isOmitted, type Utterance, utterancesOf, whoOf } from "./utterances";
import { type Filling, isVague, spokenSubject } from "./words";

const SUBJECT_MARK = /^\s?(が|に?[はも]|だって|こそ)/;
const REQUEST =
  /(?:ください|下さい|なさい|たまえ|給え|[てで](?:くれ|来い|こい|ごらん))[よねと、]*$/;
const COMMAND = /[えけげせべめれろ]$/;
const CONNECTIVE = /^(?:[こそ]の(?:ため|ように|結果)|それゆえ|まずは?|次に|たとえば|例えば)、\s*/;
/** Up to a comma that no bracket, の or quoting と makes part of a longer phrase. */
const UP_TO_COMMA = /^[^、「」『』（）()]*(?<![のな])、\s*(?![\sと]|って)/;

/** A subject for each predicate that has a sure enough one. */
export function allFillings({ resolutions }: Analysis, minConfidence: number): Filling[] {
  return resolutions
    .filter(({ confidence }) => confidence >= minConfidence)
    .map((resolution) => ({
      resolution,
      offset: resolution.clause.start,
      particle: resolution.role === "main" && !isVague(resolution.subject) ? "は" : "が",
    }));
}

/** Only the subjects that a writer who wanted no doubt would state, where that writer would. */
export function naturalFillings(
  analysis: Analysis,
  minConfidence: number,
  excerpts: Excerpts,
): Filling[] {
  const isSure = (clause: Clause): boolean =>
    !isOmitted(clause) || clause.confidence >= minConfidence;
  return utterancesOf(analysis, excerpts).flatMap((utterance) =>
    runsOf(utterance.clauses.filter(isSure)).flatMap((run) => {
      if (!run.every(isOmitted)) return [];
      const resolution = run.find((clause) => isWorthSaying(clause, utterance, excerpts));
      if (!resolution) return [];
      const offset = Math.min(...run.map((it) => placeOf(it, utterance.clauses, excerpts)));
      return { resolution, offset, particle: particleFor(run, utterance) };
    }),
  );
}

/**
 * Groups the clauses that follow one another with one subject, as one mention serves them all. An
 * embedded clause breaks no run, and needs a mention only if its subject has no other.
 */
function runsOf(clauses: readonly Clause[]): Clause[][] {
  const runs: Clause[][] = [];
  const hasSubjectOf = (clause: Clause) => (run: Clause[]) => whoOf(at(run, 0)) === whoOf(clause);
  for (const clause of clauses.filter(({ role }) => role !== "embedded")) {
    const run = runs.slice(-1).find(hasSubjectOf(clause));
    if (run) run.push(clause);
    else runs.push([clause]);
  }
  for (const clause of clauses) if (!runs.some(hasSubjectOf(clause))) runs.push([clause]);
  return runs;
}

function isWorthSaying(clause: Resolution, utterance: Utterance, excerpts: Excerpts): boolean {
  if (isGiven(clause, utterance, excerpts)) return false;
  if (clause.decided) return true;
  const subject = spokenSubject(clause);
  if (isVague(subject)) return false;
  const words = excerpts.textOf(clause.predicate);
  const isRequest = REQUEST.test(words) || (clause.role === "main" && COMMAND.test(words));
  return !isRequest || personOf(subject) !== "second";
}

/** Whether the utterance itself names a clause's subject as a subject. */
function isGiven(clause: Resolution, utterance: Utterance, excerpts: Excerpts): boolean {
  const { subject, predicate, quoted, decided } = clause;
  const rivals = utterance.clauses
    .filter((it) => it.role !== "embedded" && whoOf(it) !== whoOf(clause))
    .map((it) => it.predicate.start);
  return utterance.mentions.some((mention) => {
    if (identityOf(mention, quoted) !== whoOf(clause)) return false;
    // In 歩いて来る兄, the noun that follows is the subject.
    const isAntecedent = subject.kind === "text" && subject.end === mention.end;
    if (isAntecedent && mention.start >= predicate.end && !decided) return true;
    const mark = SUBJECT_MARK.exec(excerpts.around(mention).after)?.[1];
    // A topic outlasts other subjects, but where a person had to decide, that was not plain.
    const lasts = mark !== "が" && !decided;
    const isCutOff = rivals.some((start) => start >= mention.end && start < predicate.start);
    return mark !== undefined && (lasts || !isCutOff);
  });
}

/** は reaches to the end of the sentence, and が only to the end of its clause. */
function particleFor(run: readonly Clause[], { clauses }: Utterance): Filling["particle"] {
  const last = at(run, run.length - 1);
  if (isVague(last.subject)) return "が";
  const later = clauses.slice(clauses.indexOf(last) + 1);
  return last.role === "main" || later.every((it) => whoOf(it) === whoOf(last)) ? "は" : "が";
}

/** The clause's start, but after a connective, and after a part that has another subject. */
function placeOf(own: Resolution, clauses: readonly Clause[], excerpts: Excerpts): number {
  const { start } = own.clause;
  const lead = { start, end: own.predicate.start };
  const inner = clauses.filter((it) => it.predicate.start >= start && it.predicate.end <= lead.end);
  const stop = inner.find((it) => whoOf(it) === whoOf(own))?.clause.start ?? lead.end;
  const skip = (from: number, pattern: RegExp): number => {
    const rest = { start: from, end: own.predicate.end };
    const length = pattern.exec(excerpts.textOf(rest))?.[0].length;
    const offset = length ? excerpts.originOf(excerpts.locate(rest).start + length).start : start;
    return offset <= stop ? offset : start;
  };
  const others = inner.map(({ predicate }) => skip(predicate.start, UP_TO_COMMA));
  return Math.max(skip(start, CONNECTIVE), ...others.filter((end) => !opens(excerpts, start, end)));
}

/** Whether a bracket is opened between two offsets, and not closed. */
function opens(excerpts: Excerpts, start: number, end: number): boolean {
  return /[「『（(][^」』）)]*$/.test(excerpts.textOf({ start, end }));
}
