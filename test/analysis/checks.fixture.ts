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
    pointers: ["少年"],
  },
  distant: {
    text: "",
    predicate: "",
    pointers: [""],
  },
} as const;

export const CLEAN = "姉は駅で切符を買った。改札を通って、ベンチに座った。";
