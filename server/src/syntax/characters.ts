/** From an ASCII character's code to that of its full-width form. */
export const WIDTH_OFFSET = 0xfee0;

export const Script = { Other: 0, Hiragana: 1, Katakana: 2, Kanji: 3, Latin: 4, Digit: 5 } as const;

/** The code unit at an index, with full-width ASCII narrowed. */
export function narrowCodeAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code >= 0xff01 && code <= 0xff5e ? code - WIDTH_OFFSET : code;
}

/** The script of a narrowed code unit. */
export function scriptOf(code: number): number {
  if ((code >= 0x3400 && code <= 0x9fff) || code === 0x3005) return Script.Kanji;
  if (code >= 0x3041 && code <= 0x309f) return Script.Hiragana;
  if (code >= 0x30a1 && code <= 0x30fe && code !== 0x30fb) return Script.Katakana;
  if (code >= 0x30 && code <= 0x39) return Script.Digit;
  if ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) return Script.Latin;
  return Script.Other;
}
