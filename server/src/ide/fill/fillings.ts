import { identityOf, isVague, personOf } from "../../project/identity";
import type { Analysis } from "../../subjects/analysis";
import type { Resolution } from "../../subjects/resolution";
import { at } from "../../support/arrays";
import { type Clause, isOmitted } from "../clauses";
import type { Excerpts } from "../excerpts";
import { placeOf } from "./placement";
import { type Utterance, utterancesOf, whoOf } from "./utterances";
import { type Filling, spokenSubject } from "./words";

/** After a noun, these give it a part other than the subject's. */
const OTHER_CASE = /^\s?(?:[のをとへやだ]|[にで](?![はも])|から|より|まで)(?!って)/;
/** Speech drops the particle, and then the parser takes the pronoun for part of the next word. */
const BARE_I = /(?:ぼく|僕|俺|あたし)(?![のをにとへら]|たち|達)/;
const TOPIC = /^\s?は/;
const REQUEST =
  /(?:ください|下さい|なさい|ましょう|たまえ|給え|[てで](?:くれ|来い|こい|ごらん))[よねと、]*$/;
const COMMAND = /[えけげせべめれろ]$/;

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
      if (!run.every(isOmitted) || isGiven(at(run, 0), utterance, excerpts)) return [];
      const resolution = run.find((clause) => isWorthSaying(clause, excerpts));
      if (!resolution) return [];
      const offset = Math.min(...run.map((it) => placeOf(it, utterance.clauses, excerpts)));
      return { resolution, offset, particle: particleFor(run, utterance, excerpts) };
    }),
  );
}

/**
 * Groups the clauses that one mention of their subject serves. That is all of them, unless a person
 * had to say that the subject comes back after another.
 */
function runsOf(clauses: readonly Clause[]): Clause[][] {
  const runs: Clause[][] = [];
  let inForce: string | undefined;
  for (const clause of clauses) {
    const who = whoOf(clause);
    const comesBack = isOmitted(clause) && clause.decided && (inForce ?? who) !== who;
    const run = comesBack ? undefined : runs.findLast((it) => whoOf(at(it, 0)) === who);
    if (run) run.push(clause);
    else runs.push([clause]);
    if (clause.role !== "embedded") inForce = who;
  }
  return runs;
}

/** Whether the utterance itself names a clause's subject, so that it need not again. */
function isGiven(clause: Resolution, utterance: Utterance, excerpts: Excerpts): boolean {
  const { predicate, quoted, decided } = clause;
  const person = personOf(spokenSubject(clause));
  if (person === "first" && quoted && BARE_I.test(excerpts.textOf(clause.clause))) return true;
  const rival = utterance.clauses.findLast(
    (it) =>
      it.role !== "embedded" && it.predicate.start < predicate.start && whoOf(it) !== whoOf(clause),
  );
  return utterance.mentions.some((mention) => {
    const isSamePerson = person !== undefined && personOf(mention) === person;
    if (!isSamePerson && identityOf(mention, quoted) !== whoOf(clause)) return false;
    if (decided && rival && mention.end <= rival.predicate.start) return false;
    return !OTHER_CASE.test(excerpts.around(mention).after);
  });
}

function isWorthSaying(clause: Resolution, excerpts: Excerpts): boolean {
  if (clause.decided) return true;
  const subject = spokenSubject(clause);
  // A noun that follows is the one described, as in 歩いて来る兄, or the one who is speaking.
  const follows = subject.kind === "text" && subject.start >= clause.predicate.end;
  const isNear = follows && (clause.quoted || subject.start < clause.sentence.end);
  if (isVague(subject) || isNear) return false;
  const words = excerpts.textOf(clause.predicate);
  const isRequest = REQUEST.test(words) || (clause.role === "main" && COMMAND.test(words));
  return !isRequest || personOf(subject) !== "second";
}

/** は reaches to the end of the sentence, and が only to the end of its clause. */
function particleFor(
  run: readonly Clause[],
  { clauses, mentions }: Utterance,
  excerpts: Excerpts,
): Filling["particle"] {
  const last = at(run, run.length - 1);
  if (isVague(last.subject)) return "が";
  if (last.role === "main") return "は";
  const hasTopic = mentions.some(
    (it) => it.end <= at(run, 0).clause.start && TOPIC.test(excerpts.around(it).after),
  );
  return last === clauses.at(-1) && !hasTopic ? "は" : "が";
}
