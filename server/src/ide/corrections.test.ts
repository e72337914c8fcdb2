import { expect, it } from "vitest";
import { NO_CONFIG } from "../project/configs";
import { labelOf } from "../subjects/labels";
import { at } from "../support/arrays";
import { marked } from "./analysis.fixture";
import { offersFor } from "./corrections";

it("offers those who act before nearer nouns, and no word that stands for no one", () => {
  const { source, analysis } = marked(
    "〈王〉は⟦!王:立って⟧、⟦王:笑い⟧、⟦王:去った⟧。〈門〉と〈それ〉と〈開けるの〉と〈鍵〉。⟦author:来た⟧。〈兵〉だ。",
  );
  const offers = offersFor(at(analysis.resolutions, 2), { source, analysis, config: NO_CONFIG });
  expect(offers.map(({ subject }) => labelOf(subject, false)).join(" ")).toBe(
    "筆者 王 鍵 門 兵 読者 誰か 何か",
  );
});
