import { identityOf } from "../project/identity";
import type { Analysis } from "../subjects/analysis";
import type { Resolution, Subject } from "../subjects/resolution";
import { partitionPoint } from "../support/arrays";
import { clausesOf, isOmitted } from "./clauses";

const PARTICLE_ALONE = /^[はがも][、，,]? ?$/;
/** The plain 連用形 that starts a compound verb: 倒れ or 見, but not 倒れて. */
const VERB_STEM = /[いきぎしじちびみりえけげせぜねべめれ\p{sc=Han}]$/u;

/** The resolutions whose hints would stutter: メロスは(メロスが)走った, or 倒れ(メロスが)伏した. */
export function findRedundant(analysis: Analysis, source: string): Set<Resolution> {
  const { mentions } = analysis;
  const clauses = clausesOf(analysis);
  const redundant = new Set<Resolution>();
  for (const [index, clause] of clauses.entries()) {
    if (!isOmitted(clause)) continue;
    const { subject, predicate, quoted } = clause;
    const isOwn = (other: Subject): boolean =>
      identityOf(other, quoted) === identityOf(subject, quoted);

    const noun = mentions[partitionPoint(mentions, ({ end }) => end <= predicate.start) - 1];
    const followsName =
      noun && PARTICLE_ALONE.test(source.slice(noun.end, predicate.start)) && isOwn(noun);
    const previous = clauses[index - 1];
    const endsCompound =
      previous?.predicate.end === predicate.start &&
      VERB_STEM.test(source.charAt(predicate.start - 1)) &&
      isOwn(previous.subject);
    if (followsName || endsCompound) redundant.add(clause);
  }
  return redundant;
}
