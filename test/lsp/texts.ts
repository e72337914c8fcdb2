import { at, range } from "../../server/src/support/arrays";

export const PLAIN = "姉は駅で切符を買った。改札を通って、ベンチに座った。";
export const PLAIN_DRAWN = "姉は駅で切符を買った。改札を(姉が)通って、ベンチに(姉が)座った。";

const PEOPLE = ["姉", "兄", "母", "先生", "太郎", "花子", "祖父"];
const PLACES = ["駅", "店", "市場", "図書館", "港"];
const SEQUELS = [
  "改札を通って、ベンチに座った。",
  "窓を開けて、外を見た。",
  "家に帰ると、すぐに手紙を書いた。",
];

/** Gives a number below its argument, the same ones for the same seed. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return at(items, random(items.length));
}

/** One paragraph a line, of about 30 characters. A different seed shares no cached work. */
export function story(lines: number, seed = 1): string {
  const random = seededRandom(seed);
  const line = (): string =>
    `${pick(random, PEOPLE)}は${pick(random, PLACES)}で切符を${2 + random(900)}枚買った。` +
    pick(random, SEQUELS);
  return range(0, lines).map(line).join("\n");
}
