import { createRankedDecoder } from "../papers/mcnn/ranked-decoder";
import { loadPaperScorer } from "../papers/mcnn/scorer";
import type { Decoder } from "../subjects/decoder";
import { type Lexicon, parseLexicon } from "../subjects/lexicon";
import { createLinker } from "../subjects/linker/linker";
import type { Model } from "../subjects/model";
import { type Manifest, type ModelFolder, openModelFolder } from "../subjects/model-folder";
import { loadNetwork } from "../subjects/network";
import { createNetworkScorer } from "../subjects/network-scorer";
import type { Scorer } from "../subjects/scorer";
import { REINSTALL, SetupError } from "../subjects/setup-error";
import type { Words } from "../support/language";
import { createParser } from "../syntax/parser";
import { loadTokenizer, type Tokenizer } from "../syntax/tokenizer";
import type { Parser } from "../syntax/types";
import { type DecoderName, DEFAULT_DECODER, loadDecoder } from "./decoders";

/** A user's minimum confidence is the paper's threshold. Below this one, nothing is worth showing. */
const LOWEST_THRESHOLD = 0.05;

export interface ModelOptions {
  readonly modelFolder: string;
  /** kuromoji's `dict` folder. */
  readonly dictionaryFolder: string;
  readonly threads: number;
  readonly decoder?: DecoderName;
  /** What to do about a bad file in a folder that is not the installed one. */
  readonly remedy?: Words;
}

/** Rejects with a `SetupError` when a file is missing or damaged. */
export async function loadModel(options: ModelOptions): Promise<Model> {
  const folder = await openModelFolder(options.modelFolder, options.remedy);
  const [parse, scorer, link, decode] = await Promise.all([
    parserOf(folder, options.dictionaryFolder),
    scorerOf(folder, options.threads),
    folder.read("linker.bin").then(createLinker),
    decoderOf(folder.manifest, options.decoder),
  ]);
  return { parse, scorer, link, decode };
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
  if (folder.manifest.architecture === "iida-2016") {
    return loadPaperScorer(folder, await loadLexicon(folder));
  }
  const [network, lexicon] = await Promise.all([loadNetwork(folder, threads), loadLexicon(folder)]);
  return createNetworkScorer(network, lexicon);
}

/** The paper's network comes with a greedy decoder of its own. */
function decoderOf(
  { architecture, calibration }: Manifest,
  name = DEFAULT_DECODER,
): Promise<Decoder> {
  return architecture === "iida-2016" && name === "greedy"
    ? Promise.resolve(createRankedDecoder(LOWEST_THRESHOLD))
    : loadDecoder(name, calibration);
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
    throw new SetupError(
      {
        en: "The kuromoji dictionary is missing or damaged",
        ja: "kuromoji の辞書が見つからないか、壊れています",
      },
      REINSTALL,
      error,
    );
  }
}
