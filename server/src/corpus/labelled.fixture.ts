import { decided, mention, omitted, spanOf } from "../annotations/texts.fixture";
import type { LabelledText } from "./labelled-text";

const text = "𠮷田は切符を買って、座った。弟が来た。電車に乗った。そう聞く。旅である。笑った。";
const [yoshida, brother] = [mention(text, "𠮷田"), mention(text, "弟")];
const at = (words: string) => spanOf(text, words);

/** Every verdict and every kind of answer, after a character that takes two code units. */
export const LABELLED: LabelledText = {
  id: "sample",
  text,
  decisions: [
    { ...decided(at("買って"), "stated"), answers: [yoshida] },
    { ...omitted(at("座った"), yoshida), suggested: true },
    decided(at("来た"), "stated"),
    omitted(
      at("乗った"),
      { kind: "joint", members: [yoshida, brother, { kind: "author" }] },
      brother,
    ),
    omitted(at("聞く"), { kind: "reader" }, { kind: "someone" }),
    decided(at("旅である"), "subjectless"),
    { ...decided(at("笑った"), "unsure"), note: "弟かもしれない" },
  ],
};
