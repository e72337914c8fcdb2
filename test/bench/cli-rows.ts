import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { range } from "../../server/src/support/arrays";
import { compare, megabytes, seconds } from "./figures";
import { run } from "./processes";
import type { Row, Setting } from "./setting";
import { NOVEL, proseOf, STORY, variantOf, VARIANTS } from "./texts";

const PARSE_WITH_GINZA = `import spacy, sys
nlp = spacy.load("ja_ginza", exclude=["ner"])
for _ in nlp.pipe(filter(str.strip, open(sys.argv[1], encoding="utf-8"))): pass`;

export const speed: Row = async (setting) => {
  const { python } = setting.options;
  const story = join(setting.textFolder, STORY);
  const { ms } = await run(process.execPath, analyzing(setting, story));
  const figure = { name: `Analysing ${STORY}`, target: "≤ ×0.33" };
  if (python === undefined) {
    return [{ ...figure, measured: seconds(ms), baseline: "GiNZA skipped: give --python" }];
  }
  const prose = await writeScratch(setting, "story.txt", await proseOf(story));
  const ginza = await run(python, ["-c", PARSE_WITH_GINZA, prose]);
  return [{ ...figure, ...compare(seconds, ms, ginza.ms, "GiNZA parsing it") }];
};

export const scale: Row = async (setting) => {
  const prose = await proseOf(join(setting.textFolder, NOVEL));
  async function analyzeCopies(count: number): ReturnType<typeof run> {
    const copies = range(0, count).map((variant) => variantOf(prose, variant));
    const path = await writeScratch(setting, "copies.txt", copies.join("\n"));
    return run(process.execPath, analyzing(setting, path));
  }
  const [once, tenfold] = [await analyzeCopies(1), await analyzeCopies(VARIANTS)];
  const times = compare(seconds, tenfold.ms, once.ms, "once");
  const peaks = compare(megabytes, tenfold.peakBytes, once.peakBytes, "once");
  return [
    { name: `Ten times ${NOVEL}, time`, ...times, target: "≤ ×11" },
    { name: `Ten times ${NOVEL}, peak memory`, ...peaks, target: "≤ ×1.5" },
  ];
};

export const runtime: Row = async (setting) => {
  const timer = ["--require", join(__dirname, "runtime-timer.cjs")];
  const story = analyzing(setting, join(setting.textFolder, STORY));
  const { errors: share } = await run(process.execPath, [...timer, ...story, "--jobs", "1"]);
  const measured = `${Math.round(100 * Number(share))}%`;
  return [{ name: "Share of time inside ONNX Runtime", measured, target: "> 80%" }];
};

function analyzing({ options: { model } }: Setting, path: string): string[] {
  return ["dist/cli.js", "analyze", path, ...(model === undefined ? [] : ["--model", model])];
}

async function writeScratch(setting: Setting, name: string, text: string): Promise<string> {
  const path = join(setting.scratchFolder, name);
  await writeFile(path, text);
  return path;
}
