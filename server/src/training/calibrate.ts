import type { Analyzer } from "../analysis/analyzer";
import { splitSections } from "../analysis/sections";
import type { GoldDocument } from "../corpus/gold";
import { judge } from "../corpus/judge";
import { type Calibration, calibrationFeatures } from "../subjects/calibration";
import { contendersOf } from "../subjects/decoder";
import { predicateSpan } from "../subjects/predication";
import { subjectOf } from "../subjects/subject-label";
import { fitRegression } from "./regression";

export interface Observation {
  readonly features: Calibration;
  readonly right: boolean;
  readonly weight: number;
}

/** Runners-up are many and are only listed in a hover, so they count for less. */
const RUNNER_UP_WEIGHT = 0.1;
const REGRESSION = { variance: 1, sweeps: 200 };

/** Each reading that the network offers for a labelled document, and whether it is right. */
export async function observe(analyzer: Analyzer, gold: GoldDocument): Promise<Observation[]> {
  const observations: Observation[] = [];
  for (const section of await splitSections(gold.text, "plain")) {
    const plan = section.plan();
    const scored = await analyzer.score(plan);
    for (const belief of scored.beliefs) {
      const predicate = plan.toSource(predicateSpan(scored.discourse, belief.predicate));
      for (const [rank, entity] of contendersOf(belief).entries()) {
        const subject = subjectOf(scored.sentences, scored.discourse, entity.candidate);
        const placed =
          subject.kind === "text" ? { ...subject, ...plan.toSource(subject) } : subject;
        const { verdict } = judge(gold, predicate, placed);
        if (verdict === "unscored") continue;
        observations.push({
          features: calibrationFeatures(belief, entity),
          right: verdict === "right",
          weight: rank === 0 ? 1 : RUNNER_UP_WEIGHT,
        });
      }
    }
  }
  return observations;
}

export function fitCalibration(observations: readonly Observation[]): Calibration {
  const instances = observations.map(({ features, right, weight }) => ({
    features: Object.entries(features),
    positive: right,
    weight,
  }));
  const weights = [...fitRegression(instances, REGRESSION)];
  return Object.fromEntries(weights.sort(([a], [b]) => (a < b ? -1 : 1)));
}
