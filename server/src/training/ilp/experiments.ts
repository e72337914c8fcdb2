import type { KnpDocument } from "../../corpus/knp";
import { toGold } from "../../corpus/knp-gold";
import type { MucScore } from "../../corpus/muc";
import { loadSolver, type Solver } from "../../papers/ilp/solver";
import { type SystemName, SYSTEMS } from "../../papers/ilp/systems";
import { at } from "../../support/arrays";
import type { Parser } from "../../syntax/types";
import { beside } from "../table-cells";
import { type Classifiers, trainClassifiers } from "./classifiers";
import { type Link, type LinkedDocument, scoreChains, scoreZeros } from "./link-scores";
import { type Kind, KINDS, type MarkedDocument, markUp } from "./markables";
import { type Arrangement, TABLE_6 } from "./published";

interface Materials {
  readonly parse: Parser;
  readonly splits: Readonly<Record<"train" | "test", readonly KnpDocument[]>>;
}

type Linker = (system: SystemName) => LinkedDocument[];

const SYSTEM_NAMES = Object.keys(SYSTEMS) as SystemName[];

/** Both experiments of Iida and Poesio (2011), as tables by name. The first row is the header. */
export async function runIlpExperiments({
  parse,
  splits,
}: Materials): Promise<Record<string, string[][]>> {
  const markAll = (documents: readonly KnpDocument[]): Promise<MarkedDocument[]> =>
    Promise.all(documents.map((document) => markUp(parse, toGold(document))));
  const [train, test] = [await markAll(splits.train), await markAll(splits.test)];
  const solve = await loadSolver();

  const combined = trainClassifiers(train, KINDS);
  const byKind: Record<Kind, Classifiers> = {
    zero: trainClassifiers(train, ["zero"]),
    pronoun: trainClassifiers(train, ["pronoun"]),
    noun: trainClassifiers(train, ["noun"]),
  };
  const separated: Classifiers = (discourse, markable) =>
    byKind[markable.kind](discourse, markable);

  return {
    "ilp-zeros": zeroTable(createLinker(test, ["zero"], byKind.zero, solve)),
    "ilp-coreference": coreferenceTable({
      combined: createLinker(test, KINDS, combined, solve),
      separated: createLinker(test, KINDS, separated, solve),
    }),
  };
}

/** Classifies these kinds of markable once, for all the systems. Each text is one program. */
function createLinker(
  documents: readonly MarkedDocument[],
  kinds: readonly Kind[],
  classify: Classifiers,
  solve: Solver,
): Linker {
  const classified = documents.map(({ gold, discourse, markables: all }) => {
    const markables = all.filter(({ kind }) => kinds.includes(kind));
    return { gold, markables, chances: markables.map((markable) => classify(discourse, markable)) };
  });
  return (system) =>
    classified.map(({ gold, markables, chances }) => {
      const chosen = SYSTEMS[system](chances, solve);
      const links = markables.flatMap((anaphor, j) =>
        at(chosen, j).map((i): Link => [anaphor, at(anaphor.candidates, i)]),
      );
      return { gold, links };
    });
}

function zeroTable(link: Linker): string[][] {
  const rows = SYSTEM_NAMES.map((system) => [system, ...cellsOf(scoreZeros(link(system)))]);
  return [["system", "R", "P", "F"], ...rows];
}

function coreferenceTable(linkers: Readonly<Record<Arrangement, Linker>>): string[][] {
  const rows = (["combined", "separated"] as const).flatMap((arrangement) =>
    SYSTEM_NAMES.map((system) => [
      arrangement,
      system,
      ...cellsOf(scoreChains(linkers[arrangement](system)), TABLE_6[arrangement][system]),
    ]),
  );
  return [["classifiers", "system", "R", "P", "F"], ...rows];
}

function cellsOf(score: MucScore, published?: MucScore): string[] {
  return (["recall", "precision", "f"] as const).map((key) => beside(score[key], published?.[key]));
}
