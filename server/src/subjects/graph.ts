import type * as Onnx from "onnxruntime-node";
import type { ModelFile, ModelFolder } from "./model-folder";
import { SetupError } from "./setup-error";
import type { FloatTensor, IntTensor } from "./tensors";

/** Runs an ONNX graph on those of the named tensors that it takes. */
type Graph = <Outputs>(inputs: object) => Promise<Outputs>;

export async function loadGraph(
  folder: ModelFolder,
  file: ModelFile,
  threads: number,
): Promise<Graph> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(await folder.read(file), {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // No two inputs have one shape, so a plan for each would only hold memory.
    enableMemPattern: false,
    // Spinning threads would hold up the work that comes between runs.
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  });
  return async <Outputs>(inputs: object) => {
    const feeds = Object.entries(inputs as Record<string, IntTensor | FloatTensor>)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, { data, dims }]) => [name, new Tensor(data, dims)] as const);
    // The manifest's feature version vouches for the outputs' names and types.
    return (await session.run(Object.fromEntries(feeds))) as Outputs;
  };
}

async function loadRuntime(): Promise<typeof Onnx> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import("onnxruntime-node");
  } catch (error) {
    const system = `${process.platform}-${process.arch}`;
    const isWindows = process.platform === "win32";
    throw new SetupError(
      {
        en: "The ONNX Runtime library is missing or damaged",
        ja: "ONNX Runtime のライブラリが見つからないか、壊れています",
      },
      {
        en: `Install Shugo's package for ${system}${isWindows ? ", and the Microsoft Visual C++ runtime" : ""}.`,
        ja: `${system} 用の Shugo ${isWindows ? "と Microsoft Visual C++ ランタイム" : ""}をインストールしてください。`,
      },
      error,
    );
  }
}
