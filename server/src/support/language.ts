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
