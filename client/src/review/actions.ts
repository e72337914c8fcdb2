// Shared by the extension and the panel's page, so it imports nothing.

/** The key of each step of a review. The command `shugo.review.NAME` does the same. */
export const KEYS = {
  accept: "Enter",
  useSelection: "V",
  author: "A",
  reader: "R",
  someone: "P",
  something: "T",
  joint: "J",
  stated: "S",
  noSubject: "X",
  unsure: "U",
  note: "N",
  addPredicate: "I",
  undo: "Z",
  clear: "Delete",
  previous: "←",
  next: "→",
  cancel: "Esc",
} as const;

export type KeyedStep = keyof typeof KEYS;
export const KEYED_STEPS = Object.keys(KEYS) as readonly KeyedStep[];

/** `pick` has the digits for its keys. */
export type StepName = KeyedStep | "pick";

/** The argument of a step's command. */
export interface StepOptions {
  /** For `pick`, from 1. */
  readonly choice?: number;
  /** Hold the answer, because more follow. */
  readonly hold?: boolean;
  /** For `note`, in place of asking. */
  readonly text?: string;
}

export interface Step extends StepOptions {
  readonly name: StepName;
}

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly repeat: boolean;
}

const KEY_OF_CODE: Readonly<Record<string, string>> = {
  NumpadEnter: "Enter",
  Space: "Enter",
  Backspace: "Delete",
  ArrowLeft: "←",
  ArrowUp: "←",
  ArrowRight: "→",
  ArrowDown: "→",
  Escape: "Esc",
};

/** An IME reports "Process" or a kana as the key, but always gives the code of its place. */
export function stepOfKey({ key, code, shiftKey, repeat }: KeyPress): Step | undefined {
  const place = KEY_OF_CODE[code] ?? code.replace(/^(Key|Digit|Numpad)/, "");
  const legend = /^[a-z]$/i.test(key) ? key.toUpperCase() : place;
  const name = /^[1-9]$/.test(legend) ? "pick" : KEYED_STEPS.find((step) => KEYS[step] === legend);
  // A key that is held down would decide predicates unseen.
  if (!name || (repeat && name !== "next" && name !== "previous")) return undefined;
  return { name, hold: shiftKey, ...(name === "pick" && { choice: Number(legend) }) };
}
