import { describe, expect, it } from "vitest";
import { measureAgreement } from "./agreement";

describe("measureAgreement", () => {
  it("gives the α of Krippendorff's worked example: four observers, with values missing", () => {
    const observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
    const units = Array.from({ length: 12 }, (_, unit) =>
      observers.map((values) => values.charAt(unit)).filter((value) => value !== "."),
    );
    const { compared, alpha } = measureAgreement(units);
    expect(compared).toBe(11);
    expect(alpha).toBeCloseTo(0.743, 3);
  });

  it("gives two annotators the share of items on which they agree", () => {
    expect(measureAgreement(["aa", "ab", "bb", "cc"].map((unit) => [...unit])).raw).toBe(0.75);
  });

  it("leaves undefined what is", () => {
    expect(measureAgreement([["a"]])).toEqual({ compared: 0, raw: null, alpha: null });
    expect(measureAgreement([["a", "a"]])).toEqual({ compared: 1, raw: 1, alpha: null });
  });
});
