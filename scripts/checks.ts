// The figures of docs/editors.md.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { program } from "commander";
import { reportFailure } from "../server/src/cli/failures";
import type { GoldDocument } from "../server/src/corpus/gold";
import { readGoldFile } from "../server/src/cli/gold-input";
import { judge } from "../server/src/corpus/judge";
import { type Check, CHECKS, type Finding } from "../server/src/ide/checks/finding";
import { findingsIn } from "../server/src/ide/checks/findings";
import { messageOf } from "../server/src/ide/checks/messages";
import type { Analysis } from "../server/src/subjects/analysis";
import { DEFAULT_MIN_CONFIDENCE } from "../server/src/subjects/calibration";
import { sum } from "../server/src/support/arrays";
import { hashText } from "../server/src/support/hash";
import { decodeDocument } from "../server/src/text/files/decode";
import { type Format, readProse } from "../server/src/text/formats";
import { type Analyze, createAnalyze } from "./checks/analyses";

interface Text {
  readonly source: string;
  readonly format: Format;
  readonly analysis: Analysis;
  readonly gold?: GoldDocument;
}

const CONTEXT = { before: 200, after: 30 };

async function textsIn(file: string, analyze: Analyze): Promise<Text[]> {
  if (!file.endsWith(".jsonl")) {
    const { source, format } = await decodeDocument(await readFile(file), file);
    return [{ source, format, analysis: await analyze(source, format) }];
  }
  const texts: Text[] = [];
  for (const gold of await readGoldFile(file)) {
    const { text: source } = gold;
    texts.push({ source, format: "plain", analysis: await analyze(source, "plain"), gold });
  }
  return texts;
}

/** Each check runs alone, so that none hides another's findings. */
function findingsOf(text: Text, check: Check): Finding[] {
  return findingsIn(text.analysis, { ...text, checks: [check] });
}

/** How often the best reading is wrong: where `ambiguous` fires, and where it does not. */
function errorRates(texts: readonly Text[]): Record<string, string> {
  const readings = texts.flatMap((text) => {
    const { gold, analysis } = text;
    const flagged = new Set(findingsOf(text, "ambiguous").map(({ resolution }) => resolution));
    return analysis.resolutions.flatMap((it) => {
      const verdict = gold ? judge(gold, it.predicate, it.subject).verdict : "unscored";
      return verdict === "unscored" ? [] : { ...it, verdict, fires: flagged.has(it) };
    });
  });
  const rateIn = (group: typeof readings): string => {
    const wrong = group.filter(({ verdict }) => verdict === "wrong").length;
    return group.length === 0
      ? ""
      : `${wrong}/${group.length} ${(wrong / group.length).toFixed(2)}`;
  };
  const others = readings.filter(({ fires }) => !fires);
  return {
    "wrong: ambiguous": rateIn(readings.filter(({ fires }) => fires)),
    "other hints": rateIn(others.filter(({ confidence }) => confidence >= DEFAULT_MIN_CONFIDENCE)),
    "all others": rateIn(others),
  };
}

async function rowOf(texts: readonly Text[]): Promise<Record<string, number | string>> {
  const proses = await Promise.all(texts.map(({ source, format }) => readProse(source, format)));
  const characters = sum(proses.map(({ text }) => text.length));
  const rates = CHECKS.map((check) => {
    const count = sum(texts.map((text) => findingsOf(text, check).length));
    return [check, `${count} (${((1000 * count) / characters).toFixed(2)})`] as const;
  });
  return { characters, ...Object.fromEntries(rates), ...errorRates(texts) };
}

/** A sample that is the same at each run, in its context. */
function sampleOf(texts: readonly Text[], check: Check, size: number): string[] {
  const excerpts = texts.flatMap((text) =>
    findingsOf(text, check).map((finding) => {
      const { start, end } = finding.resolution.predicate;
      const before = text.source.slice(Math.max(0, start - CONTEXT.before), start);
      const after = text.source.slice(end, end + CONTEXT.after);
      const excerpt = `${before}⟦${text.source.slice(start, end)}⟧${after}`;
      return `${messageOf(finding, "ja")}\n  ${excerpt.replace(/\s*\n\s*/g, "¶")}`;
    }),
  );
  return excerpts.sort((a, b) => hashText(a) - hashText(b)).slice(0, size);
}

program
  .name("npx tsx scripts/checks.ts")
  .description("Counts each check's findings (and their rate in 1,000 characters of prose).")
  .argument("<files...>", "documents, and gold JSONL files to measure ambiguous on")
  .option("--sample <size>", "also print this many findings of each check", "0")
  .option("--cache <folder>", "keep analyses here; empty it when the model changes")
  .action(async (files: string[], options: { sample: string; cache?: string }) => {
    const analyze = createAnalyze(options.cache);
    const sets = new Map<string, Text[]>();
    for (const file of files) sets.set(basename(file), await textsIn(file, analyze));
    const all = [...sets.values()].flat();
    for (const check of CHECKS) {
      for (const [index, excerpt] of sampleOf(all, check, Number(options.sample)).entries()) {
        console.log(`${check} ${index + 1}: ${excerpt}`);
      }
    }
    const rows: Record<string, object> = {};
    for (const [name, texts] of sets.set("all", all)) rows[name] = await rowOf(texts);
    console.table(rows);
  })
  .parseAsync()
  .catch(reportFailure);
