import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { splitSections } from "../../server/src/analysis/sections";
import { at, range } from "../../server/src/support/arrays";
import { temporaryFolder } from "../lsp/installation";
import { eventually, isRunning, Probe } from "../lsp/processes";
import { PLAIN, story } from "../lsp/texts";

const LONG = story(600);

function start(args: string[], path = "-") {
  const probe = new Probe();
  const cli = spawn("node", ["dist/cli.js", "analyze", ...args, path], { env: probe.env });
  return { cli, children: () => probe.started("job.js") };
}

async function finish({ cli, children }: ReturnType<typeof start>, input: string) {
  cli.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(cli.stdout),
    text(cli.stderr),
    once(cli, "exit"),
  ]);
  return { stdout, stderr, status, children: children().length };
}

const analyze = (args: string[], input: string) => finish(start(args), input);

describe("shugo analyze --jobs", () => {
  it("shares one document, and prints the same even when a child is killed", async () => {
    const alone = await analyze(["--json", "--jobs", "1"], LONG);
    expect(alone).toMatchObject({ stderr: "", status: 0, children: 0 });
    expect(await analyze(["--json", "--jobs", "2"], LONG)).toEqual({ ...alone, children: 1 });

    const started = start(["--json", "--jobs", "2"]);
    const finished = finish(started, LONG);
    process.kill(await eventually(() => at(started.children(), 0)), "SIGKILL");
    expect(await finished).toEqual({ ...alone, children: 1 });
  }, 180_000);

  it("shares JSONL, and keeps its order", async () => {
    const lines = range(0, 80).map((id) => JSON.stringify({ id, text: story(1, id) }));
    const input = lines.with(50, "{oops").join("\n");
    const alone = await analyze(["--jsonl", "--jobs", "1"], input);
    expect(alone).toMatchObject({ stderr: expect.stringContaining("line 51"), status: 2 });
    expect(await analyze(["--jsonl", "--jobs", "2"], input)).toEqual({ ...alone, children: 1 });
  });

  it("shares a folder of small files, and keeps its order", async () => {
    const folder = temporaryFolder();
    const paths = range(100, 180).map((day) => join(folder, `${day}.txt`));
    for (const [day, path] of paths.entries()) writeFileSync(path, story(1, day));
    const { stdout, ...outcome } = await finish(start(["--jobs", "2"], folder), "");
    expect(outcome).toEqual({ stderr: "", status: 0, children: 1 });
    expect(stdout.match(/(?<===> ).*(?= <==)/g)).toEqual(paths);
  });

  it("answers a line before the next arrives, without a child", async () => {
    const started = start(["--jsonl", "--jobs", "4"]);
    started.cli.stdin.write(`${JSON.stringify({ id: 7, text: PLAIN })}\n`);
    const [answer] = await once(started.cli.stdout, "data");
    expect(JSON.parse(answer)).toMatchObject({ id: 7 });
    expect(await finish(started, "")).toMatchObject({ status: 0, children: 0 });
  });

  it("says once that the model is missing, and ends though its input has not", async () => {
    const { cli, children } = start(["--jsonl", "--jobs", "2", "--model", "no-such-folder"]);
    cli.stdin.write(`${JSON.stringify({ id: 1, text: LONG })}\n`);
    const [stderr, [status]] = await Promise.all([text(cli.stderr), once(cli, "exit")]);
    expect(stderr).toMatch(/^shugo: The model file manifest.json is missing.*\n$/);
    expect(status).toBe(2);
    await eventually(() => expect(children().filter(isRunning)).toEqual([]));
  });

  it("refuses a count below one", async () => {
    expect(await analyze(["--jobs", "0"], "")).toMatchObject({ status: 2, stdout: "" });
  });
});

// The parent would hide a child that never works, by doing its share.
it("gets an answer from a job's process", async () => {
  const child = fork("dist/job.js", { execArgv: [] });
  child.send(at(await splitSections(PLAIN, "plain"), 0).plan());
  const [{ resolutions }] = await once(child, "message");
  child.disconnect();
  expect(resolutions).toContainEqual(
    expect.objectContaining({ predicate: { start: 14, end: 17 } }),
  );
});
