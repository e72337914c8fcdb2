import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Order {
  /** A git URL, a local repository, or a plain folder with the corpus in it. */
  readonly source: string;
  /** It may be abbreviated. */
  readonly commit: string;
  readonly destination: string;
}

/** All that training reads of a corpus: the lists of its splits, and its documents. */
const PARTS = ["id", "knp"];

/**
 * Puts a corpus at `destination`, whole or not at all, and says which version it is. What is
 * already there is never replaced.
 */
export function obtainCorpus(order: Order): string {
  const { source, commit, destination } = order;
  if (!existsSync(destination)) {
    mkdirSync(dirname(destination), { recursive: true });
    const stage = mkdtempSync(`${destination}.partial-`);
    try {
      if (isPlainFolder(source)) copy(source, stage);
      else checkOut(order, stage);
      checkParts(stage, source);
      renameSync(stage, destination);
    } finally {
      rmSync(stage, { recursive: true, force: true });
    }
  }
  checkParts(destination, destination);
  if (isPlainFolder(destination)) return `a plain copy, so nothing shows that it is ${commit}`;
  if (git(destination, "rev-parse", "HEAD").startsWith(commit)) return `at ${commit}`;
  throw new Error(`${destination} is not at ${commit}. Move it away, and run this again.`);
}

function isPlainFolder(path: string): boolean {
  return existsSync(path) && ![".git", "HEAD"].some((name) => existsSync(join(path, name)));
}

function copy(source: string, stage: string): void {
  checkParts(source, source);
  for (const part of PARTS) cpSync(join(source, part), join(stage, part), { recursive: true });
}

/** An abbreviated commit cannot be fetched by name, so this takes the history without its files. */
function checkOut({ source, commit }: Order, stage: string): void {
  const options = ["--no-checkout", "--filter=blob:none", "--config=core.autocrlf=false"];
  git(".", "clone", "--quiet", ...options, "--", source, stage);
  git(stage, "sparse-checkout", "set", "--cone", ...PARTS);
  git(stage, "switch", "--quiet", "--detach", commit);
}

function checkParts(folder: string, name: string): void {
  const missing = PARTS.find((part) => !existsSync(join(folder, part)));
  if (missing !== undefined) throw new Error(`${name} has no ${missing} folder, so is no corpus.`);
}

function git(folder: string, ...args: string[]): string {
  const result = spawnSync("git", ["-C", folder, ...args], { encoding: "utf8" });
  if (result.error) throw result.error;
  if (result.status !== 0) throw new Error(`git: ${result.stderr.trim()}`);
  return result.stdout;
}
