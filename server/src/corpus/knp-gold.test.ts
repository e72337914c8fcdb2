import { describe, expect, it } from "vitest";
import { goldDocumentSchema } from "./gold";
import { parseKnp } from "./knp";
import { toGold } from "./knp-gold";
import { SAMPLE_KNP } from "./knp.fixture";

const [sister, book, her] = [[0, 7], [7, 9], [13, 16]]; // prettier-ignore

function predicatesOf(knp: string) {
  return goldDocumentSchema.parse(toGold(parseKnp("sample", knp))).predicates;
}

describe("toGold", () => {
  it("lists subjects and objects with their coreferents", () => {
    expect(predicatesOf(SAMPLE_KNP)).toMatchObject([
      { kind: "stated", spans: [sister, her], objects: { direct: [book], indirect: [] } },
      { kind: "exophoric", exophors: ["author"], objects: { indirect: [sister, her] } },
    ]);
  });

  it("groups the mentions of an entity", () => {
    expect(toGold(parseKnp("sample", SAMPLE_KNP)).entities).toEqual([[sister, her]]);
  });

  it.each([
    ["著者", [[sister, her]]],
    ["不特定:人１", [[sister, her]]],
    ["不特定:人", []],
  ])("groups two mentions of %s only if that is one entity", (exophor, entities) => {
    const relation = `<rel type="=" target="${exophor}"/>`;
    const knp = SAMPLE_KNP.replace(/<rel type="=".*?>/, relation).replace("+ 2D", `$& ${relation}`);
    expect(toGold(parseKnp("sample", knp)).entities).toEqual(entities);
  });

  it.each([
    ["document", 'type="ガ" target="本" sid="s-1" id="1"'],
    ["stated", 'type="ガ" target="姉" sid="s-1" id="0"'],
    ["unscored", 'type="ガ≒" target="著者"'],
  ])("finds the kind %s for %s", (kind, relation) => {
    const knp = SAMPLE_KNP.replace('type="ガ" target="著者"', relation);
    expect(predicatesOf(knp)[1]?.kind).toBe(kind);
  });
});
