import { expect, it } from "vitest";
import { CLEAN_SENTENCES, sentencesOf, sourceOf } from "../reading.fixture";

const CATALOG = String.raw`# 後で直す。
msgid ""
msgstr ""
"Last-Translator: やまだ\n"
"Language: ja\n"

msgctxt "駅で使う"
msgid "Station"
msgstr "駅"

msgid "She bought a ticket."
msgid_plural "She bought tickets."
msgstr[0] "姉は駅で切符を買った。"

msgid "She sat down."
msgstr ""
"改札を通って、\n"
"ベンチに座っ"
"た。"

msgid "\"駅\"に着く"
msgstr "Arrive"

#~ msgid "Old"
#~ msgstr "もう使わない。"`;

it("reads only the Japanese strings of a PO file", async () => {
  expect(await sentencesOf(CATALOG, "po")).toEqual(["駅", ...CLEAN_SENTENCES, '"駅"に着く']);
  expect(await sourceOf("買った", CATALOG, "po")).toBe("買った");
});
