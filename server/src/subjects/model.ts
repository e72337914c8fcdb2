import { createParser } from "../syntax/parser";
import { loadTokenizer, type Tokenizer } from "../syntax/tokenizer";
import type { Parser } from "../syntax/types";
import type { Calibration } from "./calibration";
import { type Lexicon, parseLexicon } from "./lexicon";
import { openModelFolder } from "./model-folder";
import { loadNetwork, type Network } from "./network";
import { REINSTALL, SetupError } from "./setup-error";

/** Everything that was learned. */
export interface Model {
  readonly parse: Parser;
  readonly lexicon: Lexicon;
  readonly network: Network;
  readonly calibration: Calibration;
}

export interface ModelOptions {
  readonly modelFolder: string;
  /** kuromoji's `dict` folder. */
  readonly dictionaryFolder: string;
  readonly threads: number;
  /** What to do about a bad file in a folder that is not the installed one. */
  readonly remedy?: string;
}

/** Rejects with a `SetupError` when a file is missing or damaged. */
export async function loadModel(options: ModelOptions): Promise<Model> {
  const folder = await openModelFolder(options.modelFolder, options.remedy);
  const [tokenizer, network, parserWeights, lexicon] = await Promise.all([
    loadDictionary(options.dictionaryFolder),
    loadNetwork(folder, options.threads),
    folder.read("parser.bin"),
    folder.read("lexicon.json"),
  ]);
  return {
    parse: createParser(tokenizer, parserWeights),
    lexicon: parseLexicon(lexicon.toString("utf8")),
    network,
    calibration: folder.manifest.calibration,
  };
}

/** The parser alone, which needs no ONNX Runtime. */
export async function loadParser(options: Omit<ModelOptions, "threads">): Promise<Parser> {
  const folder = await openModelFolder(options.modelFolder, options.remedy);
  const tokenizer = await loadDictionary(options.dictionaryFolder);
  return createParser(tokenizer, await folder.read("parser.bin"));
}

async function loadDictionary(folder: string): Promise<Tokenizer> {
  try {
    return await loadTokenizer(folder);
  } catch (error) {
    throw new SetupError("The kuromoji dictionary is missing or damaged", REINSTALL, error);
  }
}
