import type { Discourse } from "../../subjects/discourse";
import { at } from "../../support/arrays";
import type { Markable } from "./markables";
import {
  ancestryOf,
  centresBefore,
  dependentsOf,
  functionWordsOf,
  labelOf,
  lemmaOf,
  tagOf,
} from "./phrase-facts";

/** Binary features, by the paper's names where it gives them. One with several values has each. */
export type Features = Readonly<Record<string, boolean | number | string | readonly string[]>>;

const DEMONSTRATIVE = /^(?:[こそあ](?:の|れ|こ|んな)|同|当)/;

/** Table 2: is a markable anaphoric? */
export function anaphoricityFeatures(discourse: Discourse, markable: Markable): Features {
  const { phrase: index, kind, candidates } = markable;
  const own = at(discourse, index);
  const markersBefore = discourse.slice(own.siblings.start, index).map((p) => p.mention?.marker);
  const dependents = dependentsOf(discourse, index).map((i) => at(discourse, i));
  return {
    SUBJ_PRE: markersBefore.includes("が"),
    TOPIC_PRE: markersBefore.includes("は"),
    FIRST_SENT: own.sentence === 0,
    FIRST_WORD: index === own.siblings.start,
    ...wordFeatures(discourse, index, ""),
    D_LEMMA: dependents.map(lemmaOf),
    D_POS: dependents.map(tagOf),
    D_DEP_LABEL: dependents.map(labelOf),
    PATH: labelsAlong(discourse, ancestryOf(discourse, index)),
    ...(kind !== "zero" && {
      DEMONSTRATIVE: isDemonstrative(discourse, index),
      MATCH: candidates.map(({ phrase }) => matchOf(discourse, phrase, index)),
    }),
  };
}

/** Table 3: is a candidate a markable's antecedent? */
export function antecedentFeatures(
  discourse: Discourse,
  { phrase: index, kind, candidates }: Markable,
  { phrase: candidate }: Markable,
): Features {
  const { mention, sentence } = at(discourse, candidate);
  const centres = centresBefore(discourse, index);
  const first = candidates.find(({ phrase }) => matchOf(discourse, phrase, candidate) === "whole");
  return {
    ...wordFeatures(discourse, candidate, "NP_"),
    NP_DEMONSTRATIVE: isDemonstrative(discourse, candidate),
    CASE_MARKER: mention?.marker ?? "",
    FIRST_SENT: sentence === 0,
    FIRST_MENTION: first?.phrase === candidate,
    CL_RANK: centres.indexOf(candidate),
    CL_ORDER: centres.filter((centre) => centre >= 0).indexOf(candidate),
    ...pathFeatures(discourse, candidate, index),
    ...(kind !== "zero" && {
      ...wordFeatures(discourse, index, ""),
      DEMONSTRATIVE: isDemonstrative(discourse, index),
      MATCH: matchOf(discourse, candidate, index),
    }),
  };
}

/** Section 4.3: is the arc between a predicate and a noun that of its subject? */
export function subjectFeatures(discourse: Discourse, predicate: number, noun: number): Features {
  const others = dependentsOf(discourse, predicate).filter((other) => other !== noun);
  const arc = noun < predicate ? labelOf(at(discourse, noun)) : "modified";
  return {
    ...wordFeatures(discourse, predicate, ""),
    ARC: arc,
    NP_LEMMA: lemmaOf(at(discourse, noun)),
    NP_POS: tagOf(at(discourse, noun)),
    OTHER_ARCS: others.map((other) => `${arc} ${labelOf(at(discourse, other))}`),
  };
}

function wordFeatures(discourse: Discourse, index: number, prefix: string): Features {
  const phrase = at(discourse, index);
  return {
    [`${prefix}LEMMA`]: lemmaOf(phrase),
    [`${prefix}POS`]: tagOf(phrase),
    [`${prefix}DEP_LABEL`]: labelOf(phrase),
    [`${prefix}FUNCTION_WORDS`]: functionWordsOf(phrase),
  };
}

/** The way up from each phrase to where the two meet, or else to its sentence's root. */
function pathFeatures(discourse: Discourse, candidate: number, anaphor: number): Features {
  const [fromNoun, fromAnaphor] = [
    ancestryOf(discourse, candidate),
    ancestryOf(discourse, anaphor),
  ];
  const [up, down] = [
    fromNoun.filter((index) => !fromAnaphor.includes(index)),
    fromAnaphor.filter((index) => !fromNoun.includes(index)),
  ];
  return {
    PATH: `${labelsAlong(discourse, up)} / ${labelsAlong(discourse, down)}`,
    PATH_UP: labelsAlong(discourse, up),
    PATH_DOWN: labelsAlong(discourse, down),
    PATH_LENGTHS: `${labelOf(at(discourse, candidate))} ${up.length} ${down.length}`,
  };
}

function labelsAlong(discourse: Discourse, path: readonly number[]): string {
  return path.map((index) => labelOf(at(discourse, index))).join(" ");
}

function isDemonstrative(discourse: Discourse, index: number): boolean {
  return [index, ...dependentsOf(discourse, index)].some((other) =>
    DEMONSTRATIVE.test(at(at(discourse, other).phrase.morphemes, 0).surface),
  );
}

/** How much of its wording a noun shares with an earlier one. */
function matchOf(discourse: Discourse, earlier: number, later: number): string {
  const [a, b] = [at(discourse, earlier), at(discourse, later)];
  const [first, second] = [a.mention?.name ?? "", b.mention?.name ?? ""];
  if (first === second) return "whole";
  if (first.endsWith(second)) return "end";
  if (first.includes(second)) return "part";
  return lemmaOf(a) === lemmaOf(b) ? "head" : "none";
}
