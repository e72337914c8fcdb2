/** Words that tell whose act a predicate is, grouped so that rare ones learn from common ones. */
export const VIEWPOINTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    respectful:
      "いらっしゃる おっしゃる 仰る 仰しゃる なさる 召し上がる ご覧 御覧 おいで ご存じ ご存知 召す",
    humble: "申す 申し上げる 参る まいる 伺う うかがう いたす 致す 存じる 拝見 承る おる",
    givesOut: "あげる 上げる やる 差し上げる さしあげる",
    givesIn: "くれる 呉れる くださる 下さる",
    receives: "もらう 貰う もらえる いただく 頂く いただける 頂ける 頂戴",
    firstPerson: "私 わたし わたくし あたし 僕 ぼく 俺 おれ わし 我々 われわれ 自分 当社 弊社 当店",
    secondPerson:
      "あなた 貴方 あんた 君 きみ お前 おまえ 貴様 皆様 皆さん みなさん お客様 貴社 御社",
    thirdPerson: "彼 かれ 彼女 彼ら 彼等 あいつ やつ 奴",
  }).flatMap(([group, words]) => words.split(" ").map((word) => [word, group])),
);
