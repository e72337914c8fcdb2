import { escapeUTF8 } from "entities/escape";
import { at, range } from "../support/arrays";
import type { CurvePoint } from "./scores";

export interface NamedCurve {
  readonly name: string;
  readonly curve: readonly CurvePoint[];
}

// Mid-tones on no background: an image cannot know the theme of the page that shows it.
const INK = "#7b8088";
const COLORS = ["#2b83d6", "#d9660b", "#169c6e", "#c760a0", "#8f6fe0", "#a08a00"];
/** For readers who cannot tell the colours apart. */
const DASHES = ["none", "8 3", "2 3", "10 3 2 3", "5 5"];

const PLOT = { left: 56, top: 16, width: 480, height: 320 } as const;
const WIDTH = PLOT.left + PLOT.width + 24;
const LEGEND = { top: PLOT.top + PLOT.height + 68, row: 20, characters: 56 } as const;
const TICKS = 5;
/** Points nearer than this in recall would not show apart. */
const RESOLUTION = 0.005;

const x = (recall: number): string => (PLOT.left + recall * PLOT.width).toFixed(1);
const y = (precision: number): string => (PLOT.top + (1 - precision) * PLOT.height).toFixed(1);

/** Precision against recall, one line for each curve. */
export function drawCurves(curves: readonly NamedCurve[]): string {
  const height = LEGEND.top + curves.length * LEGEND.row;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="sans-serif" font-size="13" fill="${INK}">`,
    "<title>Precision against recall, as the confidence threshold falls</title>",
    ...range(0, TICKS + 1).flatMap((tick) => drawTick(tick / TICKS)),
    `<text x="${x(0.5)}" y="${y(0)}" dy="40" text-anchor="middle">Recall</text>`,
    `<text transform="translate(16 ${y(0.5)}) rotate(-90)" text-anchor="middle">Precision</text>`,
    ...curves.flatMap(drawCurve),
    "</svg>\n",
  ].join("\n");
}

function drawTick(value: number): string[] {
  const label = value.toFixed(1);
  return [
    `<path d="M${x(value)} ${y(0)}V${y(1)}M${x(0)} ${y(value)}H${x(1)}" stroke="${INK}" opacity="${value === 0 ? 1 : 0.25}"/>`,
    `<text x="${x(value)}" y="${y(0)}" dy="20" text-anchor="middle">${label}</text>`,
    `<text x="${x(0)}" y="${y(value)}" dx="-8" dy="4" text-anchor="end">${label}</text>`,
  ];
}

function drawCurve({ name, curve }: NamedCurve, index: number): string[] {
  const stroke = `fill="none" stroke="${at(COLORS, index % COLORS.length)}" stroke-width="2" stroke-linejoin="round" stroke-dasharray="${at(DASHES, index % DASHES.length)}"`;
  const points = thin(curve).map(({ precision, recall }) => `${x(recall)},${y(precision)}`);
  const row = LEGEND.top + index * LEGEND.row;
  const label = name.length > LEGEND.characters ? `…${name.slice(-LEGEND.characters)}` : name;
  return [
    `<polyline points="${points.join(" ")}" ${stroke}/>`,
    `<path d="M${x(0)} ${row}h32" ${stroke}/>`,
    `<text x="${x(0)}" y="${row}" dx="40" dy="4">${escapeUTF8(label)}</text>`,
  ];
}

/** The first point of each step in recall, and the very last. */
function thin(curve: readonly CurvePoint[]): CurvePoint[] {
  const stepOf = (index: number): number => Math.ceil((curve[index]?.recall ?? 0) / RESOLUTION);
  return curve.filter((_, i) => stepOf(i) !== stepOf(i - 1) || i === curve.length - 1);
}
