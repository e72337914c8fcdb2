import {
  type Answer,
  type Decision,
  jointOf,
  type Referent,
  VERDICTS,
} from "../annotations/decision";
import { InputError } from "../text/errors";
import { verdictOf } from "./gold-decisions";
import type { KnpDocument } from "./knp";
import {
  exophorOf,
  type Mention,
  References,
  type Referent as Target,
  subjectCases,
  toPredicate,
} from "./knp-gold";
import { importedDecision, type LabelledText, separate } from "./labelled-text";

export function decisionsFromKnp({ id, text, trees }: KnpDocument): LabelledText {
  const references = new References(trees);
  const decisions = references.mentions.flatMap((mention) => toDecision(mention, references) ?? []);
  return { id, text, decisions: separate(decisions) };
}

function toDecision(mention: Mention, references: References): Decision | undefined {
  const kind = toPredicate(mention, references)?.kind;
  // A file that Shugo wrote gives the verdict, since its parse is only the model's guess.
  const tagged = VERDICTS.find((verdict) => mention.line.includes(`<shugo:${verdict}>`));
  const verdict = tagged ?? (kind && verdictOf(kind));
  const subjects = subjectsOf(mention, subjectCases(kind ?? "unscored"), references);
  if (!verdict) return undefined;
  const answers = [
    ...subjects,
    ...subjects.flatMap((s) => withCoreferents(s, mention, references)),
  ];
  const note = /<memo text="(.+?)"\/>/.exec(mention.line)?.[1];
  return importedDecision({
    predicate: { start: mention.start, end: mention.end },
    verdict,
    answers: distinct(answers.map((members) => jointOf(members.flatMap(toReferent)))),
    ...(note ? { note } : {}),
  });
}

/** Each subject's members, inner subjects first. `AND` joins a relation to the one before. */
function subjectsOf(
  mention: Mention,
  cases: readonly string[],
  references: References,
): Target[][] {
  const subjects: Target[][] = [];
  for (const type of cases) {
    const own: Target[][] = [];
    for (const relation of mention.relations.filter((other) => other.type === type)) {
      const target = references.follow(relation);
      if (!target && relation.address) {
        const { tree, phrase } = relation.address;
        throw new InputError(
          `${mention.tree.id} refers to phrase ${phrase} of ${tree}, which is not in the file.`,
        );
      }
      if (target && relation.mode === "AND" && own.length > 0) own.at(-1)?.push(target);
      else if (target) own.push([target]);
    }
    subjects.push(...own);
  }
  return subjects;
}

/** The same subject, with one member at a time named by another of its mentions. */
function withCoreferents(
  members: readonly Target[],
  predicate: Mention,
  references: References,
): Target[][] {
  return members.flatMap((member, index) =>
    references
      .entityOf(member)
      .filter((other) => other !== predicate)
      .map((other) => members.with(index, other)),
  );
}

function toReferent(target: Target): Referent[] {
  if (typeof target !== "string") return [{ kind: "text", start: target.start, end: target.end }];
  const kind = exophorOf(target);
  return kind ? [{ kind }] : [];
}

function distinct(answers: readonly Answer[]): Answer[] {
  return [...new Map(answers.map((answer) => [JSON.stringify(answer), answer])).values()];
}
