import {
  getNodeValue,
  findNodeAtLocation,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { InputError } from "../text/errors";
import { decodeDocument } from "../text/files/decode";
import { type Config, configSchema } from "./config-schema";

export const CONFIG_NAME = "shugo.json";

/** A configuration file that cannot be used. */
export class ConfigError extends InputError {
  constructor(
    readonly path: string,
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${path}, line ${line}: ${problem}`);
  }
}

/** Allows comments, trailing commas and any encoding that a document may have. */
export async function parseConfig(bytes: Uint8Array, path: string): Promise<Config> {
  const { source } = await decodeDocument(bytes, path).catch((error: unknown) => {
    throw error instanceof InputError ? new ConfigError(path, 1, error.message) : error;
  });
  const fault = (offset: number, problem: string): ConfigError =>
    new ConfigError(path, source.slice(0, offset).split(/\r\n?|\n/).length, problem);

  const errors: ParseError[] = [];
  const tree = parseTree(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) throw fault(error.offset, `This is not JSON (${printParseErrorCode(error.error)}).`);

  const result = configSchema.safeParse(tree ? getNodeValue(tree) : {});
  if (result.success) return result.data;
  // A misspelt key also leaves one missing, but it is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const keys = (issue?.path ?? []).filter((key) => typeof key !== "symbol");
  const unknown = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  // A key that is missing has no place, but what should hold it has.
  const node = [[...keys, ...unknown], keys.slice(0, -1)]
    .map((location) => tree && findNodeAtLocation(tree, location))
    .find(Boolean);
  const problem = [keys.join("."), issue?.message].filter(Boolean).join(": ");
  throw fault(node?.offset ?? 0, `${problem}.`);
}
