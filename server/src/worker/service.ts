import type { MessageConnection } from "vscode-jsonrpc/node";
import type { Analyzer } from "../analysis/analyzer";
import { type Section, splitSections } from "../analysis/sections";
import { at } from "../support/arrays";
import { ExplainedError } from "../support/language";
import type { Format } from "../text/formats";
import { applyEdit } from "./edits";
import {
  CLOSE,
  DIGEST,
  EDIT,
  LOAD,
  type LoadParams,
  OPEN,
  OUTLINE,
  PROMPT,
  type Reply,
  RESOLVE,
} from "./messages";

/** The analysis process's copy of a document. An edit replaces it. */
interface Copy {
  readonly format: Format;
  readonly text: string;
  readonly names: readonly string[];
  sections?: Promise<readonly Section[]>;
}

/** The analysis process's end of the connection. It does nothing until it is asked. */
export function serveAnalysis(
  connection: MessageConnection,
  loadAnalyzer: (params: LoadParams) => Promise<Analyzer>,
): void {
  const copies = new Map<string, Copy>();
  let analyzer: Analyzer | undefined;

  function copyOf(uri: string): Copy {
    const copy = copies.get(uri);
    if (!copy) throw new Error("The document is not open");
    return copy;
  }

  function sectionsOf(uri: string): Promise<readonly Section[]> {
    const copy = copyOf(uri);
    return (copy.sections ??= splitSections(copy.text, copy.format, copy.names));
  }

  function loaded(): Analyzer {
    if (!analyzer) throw new Error("The model is not loaded");
    return analyzer;
  }

  connection.onNotification(OPEN, ({ uri, ...copy }) => {
    copies.set(uri, copy);
  });
  connection.onNotification(EDIT, ({ uri, edits }) => {
    const { format, names, text } = copyOf(uri);
    copies.set(uri, { format, names, text: edits.reduce(applyEdit, text) });
  });
  connection.onNotification(CLOSE, ({ uri }) => {
    copies.delete(uri);
  });
  connection.onRequest(OUTLINE, ({ uri }) =>
    reply(async () => (await sectionsOf(uri)).map(({ span }) => span)),
  );
  connection.onRequest(DIGEST, ({ uri, sections: indexes }) =>
    reply(async () => {
      const sections = await sectionsOf(uri);
      return indexes.map((index) => at(sections, index).digest());
    }),
  );
  connection.onRequest(LOAD, (params) =>
    reply(async () => {
      analyzer = await loadAnalyzer(params);
    }),
  );
  connection.onRequest(RESOLVE, ({ uri, section: index, digest: known }) =>
    reply(async () => {
      const section = at(await sectionsOf(uri), index);
      const digest = section.digest();
      return digest === known ? { digest } : { digest, analysis: await loaded().resolve(section) };
    }),
  );
  connection.onRequest(PROMPT, ({ uri, section, blind }) =>
    reply(async () => loaded().prompt(at(await sectionsOf(uri), section), blind)),
  );
  connection.listen();
}

async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    return { kind: "done", value: await work() };
  } catch (error) {
    return error instanceof ExplainedError
      ? { kind: "refused", message: error.words }
      : { kind: "failed", trace: traceOf(error) };
  }
}

/** Leaves out the error's message, as a library may quote its input there. */
function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return "An unknown error";
  const lines = (error.stack ?? "").split("\n").slice(error.message.split("\n").length);
  return [error.name, ...lines.filter((line) => line.startsWith("    at "))].join("\n");
}
