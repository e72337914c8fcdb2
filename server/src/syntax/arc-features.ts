import { at } from "../support/arrays";
import { addPairs, label, mix, type Features } from "./features";
import type { Profile } from "./profiles";
import { ROOT } from "./types";

/** Evidence for the arc from a chunk to one of its candidates. All later heads are known. */
export function arcFeatures(
  profiles: readonly Profile[],
  heads: readonly number[],
  index: number,
  candidates: readonly number[],
  rank: number,
): Features {
  const target = at(candidates, rank);
  const [dependent, head] = [at(profiles, index), at(profiles, target)];
  const nearer = rank > 0 ? at(profiles, at(candidates, rank - 1)) : undefined;
  const farther = profiles[candidates[rank + 1] ?? profiles.length];

  let [commas, topics, predicates, sameLinks] = [0, 0, 0, 0];
  const siblings: number[] = [];
  for (let i = index + 1; i < target; i++) {
    const between = at(profiles, i);
    if (between.scope.open > index) continue; // A quotation counts as one chunk.
    if (between.hasComma) commas++;
    if (between.isTopic) topics++;
    if (between.isPredicate) predicates++;
    if (between.link === dependent.link) sameLinks++;
    if (heads[i] === target) siblings.push(between.ending);
  }
  const passed = candidates.slice(0, rank).map((i) => mix(at(profiles, i).ending, ROOT));

  const isLast = Number(!farther);
  const distance = mix(bucket(target - index), isLast);
  const position = label(5, [distance, mix(Math.min(rank, 4), Number(head.isPredicate))]);
  const likeness =
    Number(dependent.tag === head.tag) +
    Number(dependent.suffix === head.suffix) * 2 +
    Number(dependent.link === head.link) * 4 +
    Number(dependent.script === head.script) * 8;
  const context = label(6, [
    mix(Math.min(commas, 2), mix(Number(head.hasComma), isLast)),
    mix(Math.min(topics, 2), isLast),
    mix(Math.min(predicates, 3), Number(head.isPredicate)),
    mix(Math.min(sameLinks, 2), Number(head.isPredicate)),
    likeness,
    mix(Number(dependent.word === head.word), mix(Number(dependent.closes), Number(head.closes))),
    mix(Number(head.opens), mix(Number(head.closes), Number(target === dependent.scope.close))),
    mix(head.ending, distance),
    mix(head.ending, nearer?.ending ?? 0),
    mix(head.ending, farther?.ending ?? 0),
    mix(head.link, farther?.word ?? 0),
    mix(head.link, farther?.tag ?? 0),
    mix(nearer?.word ?? 0, nearer?.link ?? 0),
    mix(profiles[index - 1]?.ending ?? 0, distance),
    mix(profiles[index - 1]?.ending ?? 0, head.ending),
    mix(profiles[index - 1]?.link === profiles[target - 1]?.link ? 1 : 0, likeness),
  ]);

  const features = label(7, [
    mix(mix(dependent.word, dependent.link), head.word),
    mix(dependent.word, head.word),
    mix(dependent.suffix, head.suffix),
    mix(mix(dependent.tag, dependent.link), head.word),
  ]);
  features.push(...head.kind, ...head.kindDetails, ...position, ...context);
  for (const facts of [head.kind, head.kindDetails, position, context, siblings, passed]) {
    addPairs(features, dependent.role, facts);
  }
  addPairs(features, dependent.roleDetails, head.kind);
  addPairs(features, dependent.roleDetails, position);
  return features;
}

function bucket(distance: number): number {
  return distance <= 3 ? distance : 33 - Math.clz32(distance);
}
