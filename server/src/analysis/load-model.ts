import { type Lexicon, parseLexicon } from "../subjects/lexicon";
import type { Model } from "../subjects/model";
import { type ModelFolder, openModelFolder } from "../subjects/model-folder";
import { loadNetwork } from "../subjects/network";
import { createNetworkScorer } from "../subjects/network-scorer";
import type { Scorer } from "../subjects/scorer";
import { REINSTALL, SetupError } from "../subjects/setup-error";
import { createParser } from "../syntax/parser";
import { loadTokenizer, type Tokenizer } from "../syntax/tokenizer";
import type { Parser } from "../syntax/types";
import { type DecoderName, DEFAULT_DECODER, loadDecoder } from "./decoders";

export interface ModelOptions {
  readonly modelFolder: string;
  /** kuromoji's `dict` folder. */
  readonly dictionaryFolder: string;
  readonly threads: number;
  readonly decoder?: DecoderName;
  /** What to do about a bad file in a folder that is not the installed one. */
  readonly remedy?: string;
}

/** Rejects with a `SetupError` when a file is missing or damaged. */
export async function loadModel(options: ModelOptions): Promise<Model> {
  const folder = await openModelFolder(options.modelFolder, options.remedy);
  const { calibration } = folder.manifest;
  const [parse, scorer, decode] = await Promise.all([
    parserOf(folder, options.dictionaryFolder),
    scorerOf(folder, options.threads),
    loadDecoder(options.decoder ?? DEFAULT_DECODER, calibration),
  ]);
  return { parse, scorer, calibration, decode };
}

/** The parser alone, which needs no ONNX Runtime. */
export async function loadParser(options: Omit<ModelOptions, "threads">): Promise<Parser> {
  const folder = await openModelFolder(options.modelFolder, options.remedy);
  return parserOf(folder, options.dictionaryFolder);
}

export async function loadLexicon(folder: ModelFolder): Promise<Lexicon> {
  return parseLexicon((await folder.read("lexicon.json")).toString("utf8"));
}

async function scorerOf(folder: ModelFolder, threads: number): Promise<Scorer> {
  const [network, lexicon] = await Promise.all([loadNetwork(folder, threads), loadLexicon(folder)]);
  return createNetworkScorer(network, lexicon);
}

async function parserOf(folder: ModelFolder, dictionaryFolder: string): Promise<Parser> {
  const [tokenizer, weights] = await Promise.all([
    loadDictionary(dictionaryFolder),
    folder.read("parser.bin"),
  ]);
  return createParser(tokenizer, weights);
}

async function loadDictionary(folder: string): Promise<Tokenizer> {
  try {
    return await loadTokenizer(folder);
  } catch (error) {
    throw new SetupError("The kuromoji dictionary is missing or damaged", REINSTALL, error);
  }
}
