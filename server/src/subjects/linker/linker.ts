import { at } from "../../support/arrays";
import { type Features, score } from "../../syntax/features";
import { type Chains, joinChains, type Link } from "../chains";
import { softmax } from "../entities";
import { KINDS, type Referent } from "../referents";
import { nounQuestions } from "./noun-questions";
import { partyQuestions } from "./party-questions";
import { type Evidence, type Survey, surveyOf } from "./survey";

/** Finds which of a window's mentions, speakers and listeners are one entity. */
export type Linker = (evidence: Evidence) => Chains;

/** Which of some antecedents a referent is, if any. */
export interface LinkQuestion {
  readonly anaphor: Referent;
  readonly antecedents: readonly Referent[];
  /** The features of its being none of them, and then those of each one. */
  readonly options: readonly Features[];
}

export interface LinkerWeights {
  readonly table: Int8Array;
  /** For each of the `KINDS` of anaphor, what turns a sum of the table's weights into a logit. */
  readonly scales: readonly number[];
}

export const LINKER_SIZE = 1 << 20;

/** `bytes` holds `models/linker.bin`: the table, then the scales as little-endian floats. */
export function createLinker(bytes: Buffer): Linker {
  const table = new Int8Array(bytes.buffer, bytes.byteOffset, LINKER_SIZE);
  const scales = KINDS.map((_, index) => bytes.readFloatLE(LINKER_SIZE + 4 * index));
  return (evidence) => {
    const survey = surveyOf(evidence);
    const links = linkQuestions(survey).map(({ anaphor, antecedents, options }): Link => {
      const scale = at(scales, KINDS.indexOf(anaphor.kind));
      const [, ...chances] = softmax(options.map((features) => scale * score(table, features)));
      return { anaphor, antecedents, chances };
    });
    return joinChains(survey.discourse, survey, links);
  };
}

export function encodeLinker({ table, scales }: LinkerWeights): Buffer {
  const bytes = Buffer.alloc(LINKER_SIZE + 4 * scales.length);
  bytes.set(table);
  scales.forEach((scale, index) => bytes.writeFloatLE(scale, LINKER_SIZE + 4 * index));
  return bytes;
}

/** Nouns come first, so that a speaker who has several names finds them already joined. */
export function linkQuestions(survey: Survey): LinkQuestion[] {
  return [...nounQuestions(survey), ...partyQuestions(survey)];
}
