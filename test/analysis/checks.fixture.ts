/** Each has one finding, on `predicate`, which points at the words in `pointers`. */
export const SAMPLES = {
  ambiguous: {
    text: "田中さんは駅で佐藤さんに会った。とても疲れた顔をしていた。",
    predicate: "していた",
    pointers: ["田中さん", "佐藤さん"],
  },
  silentSwitch: {
    text: "公園で少年が泣いていた。私は声をかけた。ハンカチを渡すと、涙をふいて笑った。",
    predicate: "ふいて",
    pointers: ["私", "少年"],
  },
  distant: {
    text:
      "先生は教室の窓を開けた。外では雨が降っていた。校庭には水たまりができていた。桜はもう散っていた。" +
      "遠くで雷が鳴った。廊下は静かだった。やがて窓を閉めて、黒板に向かった。",
    predicate: "閉めて",
    pointers: ["先生"],
  },
} as const;

export const CLEAN = "姉は駅で切符を買った。改札を通って、ベンチに座った。";
