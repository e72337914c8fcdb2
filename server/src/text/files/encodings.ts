import { maxBy } from "../../support/arrays";

/** Labels for `TextDecoder`, whose `shift_jis` is CP932. */
export const ENCODINGS = ["utf-8", "shift_jis", "euc-jp", "utf-16le", "utf-16be"] as const;

export type Encoding = (typeof ENCODINGS)[number];

const WITHOUT_BOM: readonly Encoding[] = ["utf-8", "shift_jis", "euc-jp"];
const SAMPLE_BYTES = 65_536;

/** The encoding of a file, from its first bytes. They may end inside a character. */
export function detectEncoding(head: Uint8Array): Encoding {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return "utf-8";

  const start = head.findIndex((byte) => byte >= 0x80);
  if (start < 0) return "utf-8";
  const sample = head.subarray(start, start + SAMPLE_BYTES);
  const decode = (encoding: Encoding): string =>
    new TextDecoder(encoding).decode(sample, { stream: true });
  if (!decode("utf-8").includes("\ufffd")) return "utf-8";
  return maxBy(WITHOUT_BOM, (encoding) => plausibility(decode(encoding))) ?? "utf-8";
}

/** A wrong decoding gives few kana and many errors. EUC-JP read as CP932 gives half-width kana. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/[、。ぁ-ヶ]/g) - count(/\ufffd/g) - count(/[｡-ﾟ]/g) / 10;
}
