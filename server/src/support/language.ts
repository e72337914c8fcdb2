export type Language = "en" | "ja";

/** A message in each language. One that only the command line shows is a string, in English. */
export type Words = string | Readonly<Record<Language, string>>;

export function inLanguage(words: Words, language: Language): string {
  return typeof words === "string" ? words : words[language];
}

/** Builds a message in each language. */
export function inEach(build: (language: Language) => string): Words {
  return { en: build("en"), ja: build("ja") };
}

/** An error that is explained to the user. Its `message` is the English. */
export class ExplainedError extends Error {
  constructor(
    readonly words: Words,
    options?: ErrorOptions,
  ) {
    super(inLanguage(words, "en"), options);
  }
}

export function languageOf(locale: string | undefined): Language {
  return /^ja\b/i.test(locale?.replace("_", "-") ?? "") ? "ja" : "en";
}

/** Gives a table's wording, with each `{name}` in it filled in. */
type Speaker<Key> = (
  language: Language,
  key: Key,
  values?: Readonly<Record<string, string>>,
) => string;

export function speakerOf<Key extends string>(
  table: Readonly<Record<Key, Record<Language, string>>>,
): Speaker<Key> {
  return (language, key, values = {}) =>
    table[key][language].replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
}
