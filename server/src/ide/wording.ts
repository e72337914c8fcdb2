import type { ColumnId, ColumnSet } from "../subjects/columns";

export type Language = "en" | "ja";

/** The names that a writer sees for the network's parts, and the hover's few other words. */
const WORDING = {
  confidence: { en: "confidence", ja: "確信度" },
  alternatives: { en: "Next", ja: "次の候補" },
  choice: { en: "Why {subject}, not {rival}", ja: "{rival}ではなく{subject}とする根拠" },
  omission: { en: "Why the subject counts as omitted", ja: "主語が省略されているとする根拠" },
  bias: { en: "Leaning to its kind", ja: "種類ごとの選ばれやすさ" },

  BASE: { en: "The noun and the predicate", ja: "名詞と述語" },
  pair: { en: "their fit, earlier mentions", ja: "相性・これまでの言及" },

  SURFSEQ: { en: "Word order", ja: "語の並び" },
  before: { en: "words before", ja: "前の語" },
  between: {
    en: "words in between, distance, topic, quotation, nearby subjects",
    ja: "間の語・距離・主題・引用・前後の主語",
  },
  after: { en: "words after", ja: "後の語" },

  DEPTREE: { en: "Sentence structure", ja: "文の構造" },
  path: { en: "words that link the two", ja: "両者をつなぐ語" },
  predicateDependents: { en: "the predicate’s modifiers", ja: "述語に係る語" },
  candidateDependents: { en: "the noun’s modifiers", ja: "名詞に係る語" },
  otherBranches: { en: "the rest of the sentence", ja: "文のほかの部分" },

  PREDCONTEXT: { en: "Around the predicate", ja: "述語とその前後" },
  predicate: { en: "the predicate", ja: "述語" },
  beforePredicate: { en: "words before it", ja: "述語より前の語" },
  afterPredicate: { en: "words after it", ja: "述語より後の語" },
} as const satisfies Record<
  ColumnSet | ColumnId | "bias" | "confidence" | "alternatives" | "choice" | "omission",
  Record<Language, string>
>;

export function languageOf(locale: string | undefined): Language {
  return /^ja\b/i.test(locale?.replace("_", "-") ?? "") ? "ja" : "en";
}

/** A wording, with each `{name}` in it filled in. */
export function say(
  language: Language,
  key: keyof typeof WORDING,
  values: Readonly<Record<string, string>> = {},
): string {
  return WORDING[key][language].replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
}
