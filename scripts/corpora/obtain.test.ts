import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../test/lsp/installation";
import { obtainCorpus } from "./obtain";

function write(folder: string, files: Record<string, string>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const repository = temporaryFolder();

function git(...args: string[]): string {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd: repository, encoding: "utf8" }).trim();
}

function commit(files: Record<string, string>): string {
  write(repository, files);
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message=Label");
  return git("rev-parse", "--short=8", "HEAD");
}

git("init", "--quiet");
git("config", "uploadpack.allowFilter", "true");
const FILES = { "id/train.id": "a\n", "knp/a.knp": "pinned\n", "doc/guideline.txt": "unused\n" };
const pinned = commit(FILES);
const later = commit({ "knp/a.knp": "later\n" });

const newDestination = () => join(temporaryFolder(), "corpora", "KWDLC");
const documentIn = (folder: string) => readFileSync(join(folder, "knp/a.knp"), "utf8");

describe("obtainCorpus", () => {
  it.each([
    ["a URL", pathToFileURL(repository).href],
    ["a local repository", repository],
  ])("takes the pinned commit from %s, and only what training reads", (_, source) => {
    const destination = newDestination();
    expect(obtainCorpus({ source, commit: pinned, destination })).toBe(`at ${pinned}`);
    expect(documentIn(destination)).toBe("pinned\n");
    expect(readdirSync(destination).sort()).toEqual([".git", "id", "knp"]);
  });

  it("copies a plain folder, and says that its version is unknown", () => {
    const [source, destination] = [write(temporaryFolder(), FILES), newDestination()];
    expect(obtainCorpus({ source, commit: pinned, destination })).toContain("nothing shows");
    expect(documentIn(destination)).toBe("pinned\n");
  });

  it("needs no source the second time, and never replaces another version", () => {
    const order = { source: repository, commit: pinned, destination: newDestination() };
    obtainCorpus(order);
    expect(obtainCorpus({ ...order, source: join(repository, "gone") })).toBe(`at ${pinned}`);
    expect(() => obtainCorpus({ ...order, commit: later })).toThrow(`is not at ${later}`);
    expect(documentIn(order.destination)).toBe("pinned\n");
  });

  it.each([
    ["a missing commit", { source: repository, commit: "0123abcd" }, "0123abcd"],
    ["a missing source", { source: join(repository, "gone"), commit: pinned }, "gone"],
    ["another kind of folder", { source: temporaryFolder(), commit: pinned }, "no id folder"],
  ])("names %s, and leaves nothing behind", (_, order, cause) => {
    const destination = newDestination();
    expect(() => obtainCorpus({ ...order, destination })).toThrow(cause);
    expect(readdirSync(dirname(destination))).toEqual([]);
  });
});
