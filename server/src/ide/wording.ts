import { speakerOf } from "../support/language";

/** The names that a writer sees for the network's parts, and the server's few other words. */
const WORDING = {
  confidence: { en: "confidence", ja: "確信度" },
  choice: { en: "Why {subject}, not {rival}", ja: "{rival}ではなく{subject}とする根拠" },
  omission: { en: "What favours an omitted subject", ja: "「省略あり」を後押しするもの" },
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

  stated: { en: "The subject is stated", ja: "主語は明示されている" },
  subjectless: { en: "No subject", ja: "主語なし" },
  undo: { en: "Undo my correction", ja: "訂正を取り消す" },
  unsure: { en: "Unsure", ja: "保留" },
  decidedWithSuggestion: {
    en: "decided by {annotator}, with a suggestion shown",
    ja: "{annotator} の判定（モデルの提案あり）",
  },
  decidedAlone: {
    en: "decided by {annotator}, with no suggestion shown",
    ja: "{annotator} の判定（モデルの提案なし）",
  },
  note: { en: "Note: {note}", ja: "メモ: {note}" },
  contextChanged: {
    en: "The words around it have been edited since.",
    ja: "判定の後に、前後の文が編集されています。",
  },

  notOpen: {
    en: "This document's language is not in the setting shugo.languages.",
    ja: "この文書の言語は、設定 shugo.languages に含まれていません。",
  },
  notOnDisk: {
    en: "Decisions are kept in a file beside the document. Save the document to disk first.",
    ja: "判定は文書の隣のファイルに記録されます。先に文書をディスクに保存してください。",
  },
  noAnnotator: {
    en: "Set shugo.annotator to your name: 1 to 40 letters, digits, - and _.",
    ja: "設定 shugo.annotator に名前（文字・数字・-・_ で 40 字まで）を入力してください。",
  },
  noTeam: {
    en: "Adjudication needs the files of two annotators beside the document.",
    ja: "裁定には、文書の隣に二人以上の作業者のファイルが必要です。",
  },
  textChanged: {
    en: "The text has changed, so the decision was not recorded.",
    ja: "本文が変更されたため、判定は記録されませんでした。",
  },
  adopted: {
    en: "The decisions on {from} now belong to {to}, its new name.",
    ja: "{from} の判定を、名前が変わった {to} に引き継ぎました。",
  },
  unreadable: {
    en: "{file} cannot be read, and is left as it is.",
    ja: "{file} を読み込めません。ファイルは変更していません。",
  },
  badConfig: {
    en: "{file}, line {line}: {problem} The file is not used until this is mended.",
    ja: "{file} の {line} 行目に誤りがあります（{problem}）。直すまで、この内容は使われません。",
  },
  system: { en: "{path}: {reason}", ja: "{path} を読み書きできません（{reason}）。" },
  reading: { en: "Shugo: reading the document", ja: "Shugo: 文書を解析しています" },
  atLine: { en: "Line {line}: {problem}", ja: "{line} 行目: {problem}" },
  damaged: { en: "{message}", ja: "行が壊れています（{message}）" },
  conflict: {
    en: "{message}",
    ja: "マージの競合マーカーです。この行を削除すると、両方の判定が残ります。",
  },
  newer: { en: "{message}", ja: "新しい形式のファイルです。Shugo を更新してください。" },
};

export const say = speakerOf(WORDING);
