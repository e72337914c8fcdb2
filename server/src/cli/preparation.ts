import { pMapIterable } from "p-map";
import type { Decision } from "../annotations/decision";
import type { Configs, DocumentConfig } from "../project/configs";
import { storedDecisions } from "../project/stored-decisions";
import type { Document, Input } from "./inputs";

/** A document with all that the disk has to say of it. */
export interface PreparedDocument extends Document {
  readonly config: DocumentConfig;
  readonly decisions: readonly Decision[];
}

/** One at a time, small files would come too slowly to keep even one job busy. */
const READ_AT_ONCE = 48;

/** Reads ahead, and gives the inputs in order. Each one's `read` then waits for nothing. */
export function prepareInputs(
  inputs: AsyncIterable<Input>,
  configs: Configs,
  annotator: string | undefined,
): AsyncIterable<Input<PreparedDocument>> {
  let ofFolder: Promise<DocumentConfig> | undefined;

  async function prepare(read: Input["read"]): Promise<PreparedDocument> {
    const document = await read();
    const { path, source } = document;
    if (path === undefined) {
      return { ...document, config: await (ofFolder ??= configs.ofFolder(".")), decisions: [] };
    }
    const config = await configs.ofDocument(path);
    return { ...document, config, decisions: await storedDecisions(path, source, annotator) };
  }

  return pMapIterable(
    inputs,
    async ({ place, read }) => {
      const prepared = prepare(read);
      await Promise.allSettled([prepared]);
      return { place, read: () => prepared };
    },
    { concurrency: READ_AT_ONCE },
  );
}
