import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { ResponseError } from "vscode-languageserver/node";
import { asText, contentOfCopy, Copier, isEarlierCopy, pathOfCopy } from "../../ide/fill/copies";
import { fillDocument } from "../../ide/fill/document";
import type { Configs } from "../../project/configs";
import { documentsIn, isFolder } from "../../project/folders";
import { pathOf } from "../documents/file-uris";
import { describeFailure } from "../failures";
import type { Advance } from "../long-work";
import type { ExportFilledParams, ExportOutcome } from "../protocol/translating";
import type { Context } from "../service";
import type { Snapshots } from "./snapshots";

/** A document's URI, and the path of its copy. */
interface Task {
  readonly uri: string;
  readonly copy: string;
}

type Lists<T> = { [Key in keyof T]: T[Key] extends readonly (infer Item)[] ? Item[] : never };

/** Saves a copy of a document, or of each in a folder, with its subjects written in. */
export async function exportFilled(
  params: ExportFilledParams,
  advance: Advance,
  snapshots: Snapshots,
  { client: { language }, projects }: Context,
): Promise<ExportOutcome> {
  const tasks = await tasksOf(params, snapshots, projects.configs);
  const originals = tasks.flatMap(({ uri }) => pathOf(uri) ?? []);
  const copier = await Copier.protecting(originals, params.overwrite ?? false, language);
  const outcome: Lists<ExportOutcome> = { written: [], existing: [], failures: [] };
  for (const [index, { uri, copy }] of tasks.entries()) {
    const advanceBy = (share: number): void => {
      advance((index + share) / tasks.length, basename(copy));
    };
    try {
      const document = await snapshots.analyze(await snapshots.read(uri), params, advanceBy);
      const { text, count } = await fillDocument(document, params);
      advanceBy(1);
      const isWritten = await copier.write(copy, await contentOfCopy(text, document));
      if (isWritten) outcome.written.push({ uri: pathToFileURL(copy).href, count });
      else outcome.existing.push(pathToFileURL(copy).href);
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      outcome.failures.push({ uri, message: describeFailure(error, language) });
    }
  }
  return outcome;
}

async function tasksOf(
  { uri, destination }: ExportFilledParams,
  snapshots: Snapshots,
  configs: Configs,
): Promise<Task[]> {
  const [from, to] = [pathOf(uri), snapshots.pathOf(destination)];
  if (from === undefined || !(await isFolder(from))) return [{ uri, copy: asText(to) }];
  return (await documentsIn(from, configs))
    .filter((path) => !isEarlierCopy(path, from, to))
    .map((path) => ({ uri: pathToFileURL(path).href, copy: pathOfCopy(path, from, to) }));
}
