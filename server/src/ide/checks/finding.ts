import type { Resolution, Subject, TextSubject } from "../../subjects/resolution";

export const CHECKS = ["ambiguous", "silentSwitch", "distant"] as const;
export type Check = (typeof CHECKS)[number];

/** A place where a reader may stumble over an omitted subject. */
export type Finding = { readonly resolution: Resolution } & (
  | { readonly check: "ambiguous"; readonly rival: Subject }
  | { readonly check: "silentSwitch"; readonly previous: Subject }
  /** `sentences` counts back to the subject's last mention. */
  | { readonly check: "distant"; readonly mention: TextSubject; readonly sentences: number }
);
