import { describe, expect, it } from "vitest";
import { InputError } from "./errors";
import { type Format, FORMATS, readProse } from "./formats";
import { MAX_DOCUMENT_LENGTH, MAX_NESTING } from "./limits";
import { CLEAN, sentencesOf } from "./reading.fixture";

describe("limits", () => {
  it("refuses a document past the limit, and names it", async () => {
    const reading = readProse("あ".repeat(MAX_DOCUMENT_LENGTH + 1), "plain");
    await expect(reading).rejects.toThrow(InputError);
    await expect(reading).rejects.toThrow("10,000,000 characters");
  });

  it("reads a novel of three million characters", { timeout: 60_000 }, async () => {
    expect(await sentencesOf(`${CLEAN.repeat(10)}\n`.repeat(12_000))).toHaveLength(240_000);
  });

  it.each<[Format, string]>([
    ["plain", "「"],
    ["markdown", "> "],
    ["markdown", "1. "],
    ["html", "<div>"],
    ["xliff", "<group>"],
    ["latex", "{"],
    ["latex", "\\label{"],
  ])("refuses %s that nests %j too deep", async (format, opener) => {
    await expect(sentencesOf(opener.repeat(100_000) + CLEAN, format)).rejects.toThrow(
      `limit of ${MAX_NESTING} levels`,
    );
  });

  // Were a reader quadratic, these would not finish.
  it.each(FORMATS)(
    "reads one long line of unclosed markup as %s",
    { timeout: 60_000 },
    async (format) => {
      const source = "雨《｜［＃*a[b]`c@<b>$ &x".repeat(10_000);
      await expect(readProse(source, format).catch((error: unknown) => error)).resolves.toSatisfy(
        (result) => !(result instanceof Error) || result instanceof InputError,
      );
    },
  );
});
