// Prints the figures of docs/performance.md as a Markdown table. A missed target fails nothing.
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { runtime, scale, speed } from "./cli-rows";
import { busy, edit, idle, lookup, memory, start } from "./editor-rows";
import { formatFigure, TABLE_HEAD } from "./figures";
import { type Options, Setting } from "./setting";
import { NOVEL, STORY } from "./texts";

/** `busy` opens more documents, so it comes after `memory`. */
const ROWS = { start, edit, lookup, memory, idle, busy, speed, scale, runtime };

async function bench(folder: string, options: Options & { only?: string[] }): Promise<void> {
  const { platform, arch, version } = process;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model ?? "unknown make"}`;
  console.log(`${machine}, ${platform}-${arch}, Node ${version}\n\n${TABLE_HEAD}`);

  const scratchFolder = await mkdtemp(join(tmpdir(), "shugo-bench-"));
  const setting = new Setting(folder, scratchFolder, options);
  for (const [name, row] of Object.entries(ROWS)) {
    if (options.only && !options.only.includes(name)) continue;
    const figures = await row(setting).catch((error: unknown) => [
      { name, measured: `Not measured. ${String(error)}`, target: "" },
    ]);
    for (const figure of figures) console.log(formatFigure(figure));
  }
  await setting.close();
  await rm(scratchFolder, { recursive: true });
}

void new Command("npm run bench --")
  .argument("<folder>", `holds ${NOVEL} and ${STORY}, from Aozora Bunko in UTF-8`)
  .addOption(new Option("--only <rows...>", "measure these").choices(Object.keys(ROWS)))
  .option("--model <folder>", "use this model, not the installed one", (path) => resolve(path))
  .option("--python <program>", "a Python that has ja-ginza, for the baseline of `speed`")
  .action(bench)
  .parseAsync();
