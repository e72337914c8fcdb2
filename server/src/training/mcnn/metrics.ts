import { type CurvePoint, curveOf, fScore } from "../../corpus/scores";
import { at, maxBy, range, sum } from "../../support/arrays";
import { mix } from "../../syntax/features";

/** A system's answers in one document, and how many right ones there are to find. */
export interface Trial {
  readonly answers: readonly { readonly confidence: number; readonly right: boolean }[];
  readonly total: number;
}

export interface Figures extends CurvePoint {
  readonly f: number;
  readonly averagePrecision: number;
}

const THRESHOLDS = range(1, 100).map((percent) => percent / 100);
const RESAMPLES = 1000;

/** The figures on test, at the threshold that gives the best F-score on dev. */
export function measure(dev: readonly Trial[], test: readonly Trial[]): Figures {
  const threshold = maxBy(THRESHOLDS, (value) => fScore(pointAt(dev, value))) ?? 0;
  const point = pointAt(test, threshold);
  return { ...point, f: fScore(point), averagePrecision: averagePrecision(test) };
}

/** Precision and recall as the threshold falls, down to `floor`. */
export function traceCurve(trials: readonly Trial[], floor = 0): CurvePoint[] {
  const answers = trials
    .flatMap((trial) => trial.answers.filter(({ confidence }) => confidence >= floor))
    .sort((a, b) => b.confidence - a.confidence);
  return curveOf(answers, sum(trials.map(({ total }) => total)));
}

function pointAt(trials: readonly Trial[], threshold: number): CurvePoint {
  return traceCurve(trials, threshold).at(-1) ?? { precision: 0, recall: 0 };
}

/** The mean over the recall levels that a system reaches, as section 4.4 defines it. */
export function averagePrecision(trials: readonly Trial[]): number {
  let [area, reached] = [0, 0];
  for (const { precision, recall } of traceCurve(trials)) {
    area += precision * (recall - reached);
    reached = recall;
  }
  return reached > 0 ? area / reached : 0;
}

/** The 95% interval of one system's lead in average precision, by a paired bootstrap. */
export function leadInterval(own: readonly Trial[], other: readonly Trial[]): [number, number] {
  const leads = range(0, RESAMPLES)
    .map((seed) => {
      const drawn = own.map((_, draw) => (mix(mix(seed, draw), seed) >>> 0) % own.length);
      const resampled = (trials: readonly Trial[]): number =>
        averagePrecision(drawn.map((document) => at(trials, document)));
      return resampled(own) - resampled(other);
    })
    .sort((a, b) => a - b);
  const tail = RESAMPLES * 0.025;
  return [at(leads, tail), at(leads, RESAMPLES - 1 - tail)];
}
