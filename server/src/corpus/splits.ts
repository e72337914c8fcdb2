import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseKnp, type KnpDocument } from "./knp";

/** The test splits are left out on purpose: only `readTestSplit` reads them. */
export type Split = "train" | "dev";

/** Each corpus's folder, and where in it the splits are listed. */
const ID_FOLDERS = { KWDLC: "id/split_for_pas", WikipediaAnnotatedCorpus: "id" } as const;

export type Corpus = keyof typeof ID_FOLDERS;
const CORPORA = Object.keys(ID_FOLDERS) as Corpus[];

/** A split of both corpora, from the folder that holds a checkout of each. */
export function readSplit(corporaFolder: string, split: Split): KnpDocument[] {
  return CORPORA.flatMap((corpus) => readListed(corporaFolder, corpus, split));
}

/** For the papers' final tables alone. Nothing may train or tune on it. */
export function readTestSplit(corporaFolder: string): KnpDocument[] {
  return CORPORA.flatMap((corpus) => readListed(corporaFolder, corpus, "test"));
}

/** A split of one corpus, in the order of its file names. */
export function readCorpus(corporaFolder: string, corpus: Corpus, split: Split): KnpDocument[] {
  return readListed(corporaFolder, corpus, split);
}

function readListed(corporaFolder: string, corpus: Corpus, split: Split | "test"): KnpDocument[] {
  const idFile = join(corporaFolder, corpus, ID_FOLDERS[corpus], `${split}.id`);
  const ids = new Set(readFileSync(idFile, "utf8").split(/\s+/));
  const knpFolder = join(corporaFolder, corpus, "knp");
  return readdirSync(knpFolder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".knp") && ids.has(basename(path, ".knp")))
    .sort()
    .map((path) => parseKnp(basename(path, ".knp"), readFileSync(join(knpFolder, path), "utf8")));
}
