import { identityOf } from "../project/identity";
import type { Analysis, NounMention } from "../subjects/analysis";
import type { Resolution } from "../subjects/resolution";
import { partitionPoint } from "../support/arrays";
import { type Span, startingIn } from "../text/span";
import { type Clause, clausesOf, isOmitted, isOneTurn } from "./clauses";

/** How far back, in the source, a subject still counts as just named. */
export const JUST_NAMED = 150;

/** は, が or も after a noun, perhaps beyond the end of its markup. */
const SUBJECT_PARTICLE = /(?:<\/[^<>]*>|[*_`}\]」』]|\([^()\s]*\)| ){0,4}[はがも]/y;

/** Whether its own sentence names its subject as one, as in 姉は改札を通って、座った. */
export function isNamedInSentence(
  resolution: Resolution,
  mentions: readonly NounMention[],
  source: string,
): boolean {
  const { subject, predicate, sentence, quoted, role } = resolution;
  const identity = identityOf(subject, quoted);
  const names = (mention: NounMention): boolean => {
    const isModified = role === "embedded" && mention.start === predicate.end;
    return (
      mention.quoted === quoted &&
      identityOf(mention, quoted) === identity &&
      (isModified || isMarked(source, mention)) &&
      (!quoted || isOneTurn(source, mention.start, resolution))
    );
  };
  return startingIn(mentions, sentence).some(names);
}

/**
 * Of the resolutions that a reader is told of, those that merely go on with the subject that was
 * just named, in the text or by a hint. So a run of one subject keeps only its first hint.
 */
export function findObvious(analysis: Analysis, source: string): Set<Resolution> {
  const clauses = clausesOf(analysis);
  const obvious = new Set<Resolution>();
  for (const [index, clause] of clauses.entries()) {
    if (!isOmitted(clause)) continue;
    const identity = identityOf(clause.subject, clause.quoted);
    const goesOn = predecessorsOf(clause, clauses, index, source).some(
      ({ subject, quoted }) => identityOf(subject, quoted) === identity,
    );
    if (goesOn || isNamedInSentence(clause, analysis.mentions, source)) obvious.add(clause);
  }
  return obvious;
}

/** The last clause in the same voice, and the last that is not embedded, which a reader holds on to. */
function predecessorsOf(
  resolution: Resolution,
  clauses: readonly Clause[],
  index: number,
  source: string,
): Clause[] {
  const { predicate, quoted } = resolution;
  const reach = predicate.start - JUST_NAMED;
  const recent = clauses
    .slice(
      partitionPoint(clauses, (other) => other.predicate.end < reach),
      index,
    )
    .filter((other) => other.quoted === quoted)
    .filter((other) => !quoted || isOneTurn(source, other.predicate.start, resolution));
  return [recent.at(-1), recent.findLast(({ role }) => role !== "embedded")].flatMap(
    (c) => c ?? [],
  );
}

function isMarked(source: string, { end }: Span): boolean {
  SUBJECT_PARTICLE.lastIndex = end;
  return SUBJECT_PARTICLE.test(source);
}
