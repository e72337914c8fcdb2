import { speakerOf } from "../../support/language";

export const say = speakerOf({
  title: { en: "Omitted subjects", ja: "省略された主語" },
  introduction: {
    en: "The small words in brackets are not in the text. They are the omitted subjects as Shugo, a program, reads them, and can be wrong. Where it goes wrong, a reader may too.",
    ja: "かっこ内の小さな語は本文にはありません。省略された主語をプログラム（Shugo）が推定したもので、誤りもあります。読み違えている箇所は、読者も迷うかもしれません。",
  },
  guessed: { en: "Shugo’s reading", ja: "Shugo の推定" },
  decided: { en: "Decided by a person", ja: "人が判定" },
  flagged: { en: "A reader may stumble here", ja: "読者が迷いそうな箇所" },
  showSubjects: { en: "Show the subjects", ja: "主語を表示" },
  summary: {
    en: "Subjects: {subjects} (confidence {confidence} or more) · Findings: {findings}",
    ja: "主語 {subjects} 件（確信度 {confidence} 以上）・指摘 {findings} 件",
  },
  findings: { en: "Findings", ja: "指摘の一覧" },
  text: { en: "Text", ja: "本文" },

  file: { en: "File", ja: "ファイル" },
  line: { en: "Line", ja: "行" },
  predicate: { en: "Predicate", ja: "述語" },
  subject: { en: "Subject", ja: "主語" },
  confidence: { en: "Confidence", ja: "確信度" },
  basis: { en: "Basis", ja: "判定者" },
  finding: { en: "Finding", ja: "指摘" },
  reason: { en: "Reason", ja: "理由" },
  sentence: { en: "Sentence", ja: "文" },
});
