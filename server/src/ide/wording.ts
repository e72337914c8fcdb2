export type Language = "en" | "ja";

/** The names that a writer sees for the network's parts, and the hover's few other words. */
const WORDING = {
  confidence: { en: "confidence", ja: "確信度" },
  alternatives: { en: "Next candidates", ja: "次の候補" },
  choice: { en: "Why {subject}, not {rival}", ja: "{rival}ではなく{subject}とする根拠" },
  omission: { en: "Why the subject counts as omitted", ja: "主語が省略されているとする根拠" },
  bias: { en: "Head start", ja: "もともとの選ばれやすさ" },
  legend: {
    en: "Bars to the right are for, to the left against. Open a row for its words.",
    ja: "右向きの棒は支持、左向きは反対。行を開くと根拠の語が見られます。",
  },

  BASE: { en: "The noun and the predicate", ja: "名詞と述語" },
  pair: { en: "the two phrases", ja: "二つの文節" },
  pairCues: {
    en: "with their fit, and how the noun has been mentioned",
    ja: "両者の相性と、名詞のこれまでの現れ方も含む",
  },

  SURFSEQ: { en: "Word order", ja: "語の並び" },
  before: { en: "words before", ja: "前の語" },
  between: { en: "words in between", ja: "間の語" },
  betweenCues: {
    en: "with distance, topic, quotation and nearby subjects",
    ja: "距離・主題・引用・前後の述語の主語も含む",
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
} as const satisfies Record<string, Record<Language, string>>;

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
