import { setTimeout } from "node:timers/promises";
import { at, range } from "../../server/src/support/arrays";
import {
  compare,
  type Figure,
  inTurn,
  median,
  megabytes,
  milliseconds,
  quantile,
  seconds,
  time,
} from "./figures";
import { loadStockKuromoji } from "./processes";
import { type Server, withServer } from "./server";
import type { Row } from "./setting";
import { readNovel, variantOf } from "./texts";
import { SCREEN_LINES, screenAt, typeInTurn, Typist } from "./typing";

const MIDDLE = 0.5;
const REST_MS = 5000;

export const edit: Row = async (setting) => {
  const { server, novel } = await setting.analysedNovel();
  const screen = screenAt(novel, MIDDLE);
  const page = server.open(novel.document.getText(screen).trimEnd());
  const inNovel = new Typist(novel, screen, "甲");
  const inPage = new Typist(page, screenAt(page, 0), "乙");
  await typeInTurn(inNovel, inPage);
  page.close();
  const figures = compareTimes("Edit to fresh hints", inNovel, inPage, `in ${SCREEN_LINES} lines`);
  return [
    { ...figures.median, target: "≤ ×1.5" },
    { ...figures.p95, target: "≤ ×1.5, ≤ 150 ms" },
    {
      name: "The first edit in a new place",
      measured: milliseconds(at(inNovel.times, 0)),
      target: "",
    },
  ];
};

export const busy: Row = async (setting) => {
  const { server, novel } = await setting.analysedNovel();
  const screen = screenAt(novel, MIDDLE);
  const [atRest, atWork] = [new Typist(novel, screen, "丙"), new Typist(novel, screen, "丁")];
  await typeInTurn(atRest);
  const others = [0, 1].map((variant) => server.open(variantOf(novel.text, variant)));
  await typeInTurn(atWork);
  const { state } = server.status;
  for (const other of others) other.close();
  if (state !== "analyzing") throw new Error("The analysis ended before the typing did.");
  const figures = compareTimes("Edit during other analysis", atWork, atRest, "at rest");
  return Object.values(figures).map((figure) => ({ ...figure, target: "≤ ×2" }));
};

export const lookup: Row = async (setting) => {
  const { novel } = await setting.analysedNovel();
  const screens = range(0, 60).map((index) => screenAt(novel, index / 60));
  // An edit leaves every range to be confirmed once.
  const hints = (await inTurn(screens, (screen) => novel.hints(screen))).flat();
  const times = {
    "Hints for an analysed range": await inTurn(screens, (s) => time(() => novel.hints(s))),
    Hover: await inTurn(hints, ({ position }) => time(() => novel.hover(position))),
  };
  return Object.entries(times).map(([name, values]) => ({
    name: `${name}, p95`,
    measured: milliseconds(quantile(values, 0.95)),
    target: "≤ 20 ms",
  }));
};

export const memory: Row = async (setting) => {
  const { server } = await setting.analysedNovel();
  const [{ bytes }, stock] = [await server.usage(), await loadStockKuromoji()];
  const cells = compare(megabytes, bytes, stock.bytes, "stock kuromoji alone");
  return [{ name: "Memory of server and analysis process", ...cells, target: "≤ 600 MB" }];
};

export const idle: Row = async (setting) => {
  const { server } = await setting.analysedNovel();
  // The garbage of the last analysis is collected first.
  await setTimeout(REST_MS);
  const before = await server.usage();
  await setTimeout(REST_MS);
  const cpuMs = (await server.usage()).cpuMs - before.cpuMs;
  const { processes, bytes } = await withServer(setting.options.model, async (unused) => {
    await unused.open("No Japanese here.").hints();
    return unused.usage();
  });
  return [
    { name: `CPU time in ${REST_MS / 1000} s at rest`, measured: `${cpuMs} ms`, target: "none" },
    {
      name: "Processes with no Japanese open",
      measured: `${processes}, of ${megabytes(bytes)}`,
      target: "the server only",
    },
  ];
};

export const start: Row = async ({ textFolder, options }) => {
  const text = await readNovel(textFolder);
  const stockTimes: number[] = [];
  async function startAt(share: number, inSteps: boolean): Promise<number> {
    stockTimes.push((await loadStockKuromoji()).ms);
    const launch = performance.now();
    const use = async (server: Server): Promise<number> => {
      const novel = server.open(text);
      const hints = await novel.hints(screenAt(novel, share));
      if (server.status.state === "error") throw new Error(server.status.message);
      if (hints.length === 0) throw new Error("The first answer has no hints.");
      return performance.now() - launch;
    };
    return withServer(options.model, use, inSteps);
  }
  async function slowestStart(inSteps: boolean): Promise<number> {
    const places = await inTurn([0.01, MIDDLE, 0.98], (share) =>
      inTurn([share, share, share], () => startAt(share, inSteps)),
    );
    return Math.max(...places.map(median));
  }
  const [first, all] = [await slowestStart(true), await slowestStart(false)];
  const cellsOf = (ms: number): Pick<Figure, "measured" | "baseline"> =>
    compare(seconds, ms, median(stockTimes), "loading stock kuromoji");
  return [
    { name: "Cold start to first hints", ...cellsOf(first), target: "≤ ×2" },
    { name: `Cold start to all ${SCREEN_LINES} lines' hints`, ...cellsOf(all), target: "" },
  ];
};

function compareTimes(
  name: string,
  { times }: Typist,
  { times: baseline }: Typist,
  baselineName: string,
): Record<"median" | "p95", Omit<Figure, "target">> {
  const cellsAt = (share: number): Pick<Figure, "measured" | "baseline"> =>
    compare(milliseconds, quantile(times, share), quantile(baseline, share), baselineName);
  return {
    median: { name: `${name}, median`, ...cellsAt(0.5) },
    p95: { name: `${name}, p95`, ...cellsAt(0.95) },
  };
}
