import { expect, it } from "vitest";
import { hasJapanese, looksMisdecoded } from "./japanese";

it("finds Japanese by its kana", () => {
  expect(["座る", "ﾍﾞﾝﾁ", "Hello.", "你好，世界。"].map(hasJapanese)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it("tells a misdecoded buffer from one stray U+FFFD", () => {
  const cp932 = Buffer.from("8e6f82cd897782c590d8958482f0948382c182bd8142", "hex");
  expect(looksMisdecoded(`${"a".repeat(50_000)}${cp932.toString()}`)).toBe(true);
  expect(looksMisdecoded("姉は\ufffd駅で切符を買った。")).toBe(false);
  expect(looksMisdecoded("")).toBe(false);
});
