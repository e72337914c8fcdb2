import { speakerOf } from "../../support/language";

export const say = speakerOf({
  ambiguousTitle: { en: "Ambiguous subject", ja: "主語があいまい" },
  silentSwitchTitle: { en: "Silent change of subject", ja: "主語が断りなく交替" },
  distantTitle: { en: "Distant subject", ja: "主語が遠い" },
  ambiguous: {
    en: "The omitted subject could be 「{subject}」 or 「{other}」.",
    ja: "省略された主語が「{subject}」とも「{other}」とも読めます。",
  },
  silentSwitch: {
    en: "The subject seems to change from 「{other}」 to 「{subject}」, but is not stated.",
    ja: "主語が「{other}」から「{subject}」に替わるようですが、書かれていません。",
  },
  distant: {
    en: "The omitted subject seems to be 「{subject}」, last named at least {sentences} sentences back.",
    ja: "省略された主語は「{subject}」のようですが、最後に出てくるのは {sentences} 文以上前です。",
  },
  reading: { en: "One reading: {name}", ja: "主語の候補: {name}" },
  previous: { en: "The subject until here: {name}", ja: "直前までの主語: {name}" },
  present: { en: "The subject from here: {name}", ja: "ここからの主語: {name}" },
  mention: { en: "The last mention: {name}", ja: "最後に出てくる箇所: {name}" },
  notOnDisk: {
    en: "A dismissal is kept in a file beside the document. Save the document to disk first.",
    ja: "無視した指摘は文書の隣のファイルに記録されます。先に文書をディスクに保存してください。",
  },
  textChanged: {
    en: "The text has changed, so the finding was not dismissed.",
    ja: "本文が変更されたため、指摘の無視は記録されませんでした。",
  },
  dismiss: { en: "Dismiss this finding", ja: "この指摘を無視する" },
});
