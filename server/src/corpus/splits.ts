import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseKnp, type KnpDocument } from "./knp";

/** The test splits are left out on purpose: nothing that trains or tunes can read them. */
export type Split = "train" | "dev";

/** Each corpus's folder, and where in it the splits are listed. */
const ID_FOLDERS = { KWDLC: "id/split_for_pas", WikipediaAnnotatedCorpus: "id" } as const;

export type Corpus = keyof typeof ID_FOLDERS;

/** A split of both corpora, from the folder that holds a checkout of each. */
export function readSplit(corporaFolder: string, split: Split): KnpDocument[] {
  return [
    ...readCorpus(corporaFolder, "KWDLC", split),
    ...readCorpus(corporaFolder, "WikipediaAnnotatedCorpus", split),
  ];
}

/** A split of one corpus, in the order of its file names. */
export function readCorpus(corporaFolder: string, corpus: Corpus, split: Split): KnpDocument[] {
  const idFile = join(corporaFolder, corpus, ID_FOLDERS[corpus], `${split}.id`);
  const ids = new Set(readFileSync(idFile, "utf8").split(/\s+/));
  const knpFolder = join(corporaFolder, corpus, "knp");
  return readdirSync(knpFolder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".knp") && ids.has(basename(path, ".knp")))
    .sort()
    .map((path) => parseKnp(basename(path, ".knp"), readFileSync(join(knpFolder, path), "utf8")));
}
