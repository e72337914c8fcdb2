import type { Action } from "../../server/src/lsp/protocol/writing";

const BINS = 100;
const HEIGHT = 10;
/** A lone predicate must still be seen beside a crowd. */
const LEAST_HEIGHT = 4;

/** The document from left to right, with a bar wherever there are predicates. */
export function strip(actions: readonly Action[], marked?: Action): SVGElement {
  const counts = new Map<number, number>();
  for (const action of actions) counts.set(binOf(action), (counts.get(binOf(action)) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const bars = Array.from(counts, ([bin, count]) =>
    bar(bin, LEAST_HEIGHT + ((HEIGHT - LEAST_HEIGHT) * count) / most),
  );
  const picture = shape("svg", {
    class: "strip",
    viewBox: `0 0 ${BINS} ${HEIGHT}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  picture.append(shape("path", { d: bars.join("") }));
  if (marked) picture.append(shape("path", { class: "marked", d: bar(binOf(marked), HEIGHT) }));
  return picture;
}

/** The index of the action that is nearest to a place in the document. */
export function nearestTo(place: number, actions: readonly Action[]): number {
  const distances = actions.map((action) => Math.abs(action.place - place));
  return distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity));
}

function binOf({ place }: Action): number {
  return Math.min(BINS - 1, Math.floor(place * BINS));
}

function bar(bin: number, height: number): string {
  return `M${bin} ${HEIGHT}v${-height}h1v${height}z`;
}

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
