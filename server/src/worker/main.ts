// The entry of the analysis process. Nothing in the server imports this file or `service.ts`.
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from "vscode-jsonrpc/node";
import { Analyzer } from "../analysis/analyzer";
import { INSTALLED } from "../analysis/installation";
import { loadModel } from "../analysis/load-model";
import { serveAnalysis } from "./service";

const REMEDY = {
  en: "Set shugo.modelFolder to a whole model folder, made with this version of Shugo, or clear it.",
  ja: "設定 shugo.modelFolder に、このバージョンの Shugo で作ったモデルのフォルダーを指定するか、設定を空にしてください。",
};

// The channel closes however the server ends, even when it is killed.
process.on("disconnect", () => process.exit());

serveAnalysis(
  createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process)),
  async ({ threads, modelFolder }) => {
    const custom = modelFolder === undefined ? {} : { modelFolder, remedy: REMEDY };
    return new Analyzer(await loadModel({ ...INSTALLED, ...custom, threads }), { evidence: true });
  },
);
