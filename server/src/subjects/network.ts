import { loadGraph } from "./graph";
import type { ModelFolder } from "./model-folder";
import type { PassageInputs } from "./passage-inputs";
import type { FloatTensor, IntTensor } from "./tensors";
import type { ColumnInputs, ContextInputs } from "./window-inputs";

/** What the encoder and the reader make of some sentences. */
export interface Features {
  /** [phrase, size] */
  readonly vectors: FloatTensor;
  /** [phrase, set * filter] Each filter's maximum within the phrase. */
  readonly maps: FloatTensor;
  /** [phrase, set * filter] The morpheme of the phrase at which that maximum lies. */
  readonly peaks: IntTensor;
}

/** A window, read as a whole. Its nodes are the exophors, then the phrases. */
export interface Context {
  /** [node, size] */
  readonly nodes: FloatTensor;
  /** [question, node, 4] The support for each subject, from a predicate and its neighbours. */
  readonly votes: FloatTensor;
  /** [question, node + 1] A quick first guess: the log probability of each subject, or of none. */
  readonly guesses: FloatTensor;
}

export interface Scores {
  /** [pair, 12] The bias, then each column's term. */
  readonly terms: FloatTensor;
  /** [pair, 3] It is the omitted subject; it is the stated one; it names the subject at all. */
  readonly pairLogits: FloatTensor;
  /** [question, 2] The subject is stated, but is no candidate; there is none. */
  readonly questionLogits: FloatTensor;
  /** [question, 11, filter] What each pooled feature is multiplied by. */
  readonly filterWeights: FloatTensor;
}

/** Each call runs one passage or one window alone, so that no result depends on its company. */
export interface Network {
  read(passage: PassageInputs): Promise<Features>;
  survey(features: Features, inputs: ContextInputs): Promise<Context>;
  score(features: Features & Context, inputs: ColumnInputs): Promise<Scores>;
}

export async function loadNetwork(folder: ModelFolder, threads: number): Promise<Network> {
  const encoder = await loadGraph(folder, "encoder.onnx", threads);
  const context = await loadGraph(folder, "context.onnx", 1);
  // These two pool with ScatterND, which races when it has several threads.
  const reader = await loadGraph(folder, "reader.onnx", 1);
  const columns = await loadGraph(folder, "columns.onnx", 1);
  return {
    async read(passage) {
      const encoded = await encoder<{ states: FloatTensor }>(passage);
      const { vectors, maps, morphemeMaps } = await reader<
        Record<"vectors" | "maps" | "morphemeMaps", FloatTensor>
      >({ ...passage, ...encoded });
      return { vectors, maps, peaks: findPeaks(maps, morphemeMaps, passage.morphemePhrases) };
    },
    survey: (features, inputs) => context<Context>({ ...features, ...inputs }),
    score: (features, inputs) => columns<Scores>({ ...features, ...inputs }),
  };
}

function findPeaks(maps: FloatTensor, morphemeMaps: FloatTensor, phrases: IntTensor): IntTensor {
  const width = maps.dims[1] ?? 0;
  const [highest, values] = [maps.data, morphemeMaps.data];
  const data = new Int32Array(highest.length);
  let withinPhrase = 0;
  for (const [morpheme, phrase] of phrases.data.entries()) {
    withinPhrase = phrase === phrases.data[morpheme - 1] ? withinPhrase + 1 : 0;
    // Zero already names a phrase's first morpheme.
    if (withinPhrase === 0) continue;
    const [from, to] = [morpheme * width, phrase * width];
    for (let filter = 0; filter < width; filter++) {
      if (values[from + filter] === highest[to + filter]) data[to + filter] = withinPhrase;
    }
  }
  return { data, dims: maps.dims };
}
