import {
  getNodeValue,
  findNodeAtLocation,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type * as z from "zod";
import { en, ja } from "zod/locales";
import { inLanguage, type Language, type Words } from "../support/language";
import { InputError } from "../text/errors";
import { decodeDocument } from "../text/files/decode";
import { type Config, configSchema } from "./config-schema";

export const CONFIG_NAME = "shugo.json";

/** A configuration file that cannot be used. */
export class ConfigError extends InputError {
  constructor(
    readonly path: string,
    readonly line: number,
    readonly problem: Words,
  ) {
    super(`${path}, line ${line}: ${inLanguage(problem, "en")}`);
  }
}

/** Allows comments, trailing commas and any encoding that a document may have. */
export async function parseConfig(bytes: Uint8Array, path: string): Promise<Config> {
  const { source } = await decodeDocument(bytes, path).catch((error: unknown) => {
    throw error instanceof InputError ? new ConfigError(path, 1, error.words) : error;
  });
  const fault = (offset: number, problem: Words): ConfigError =>
    new ConfigError(path, source.slice(0, offset).split(/\r\n?|\n/).length, problem);

  const errors: ParseError[] = [];
  const tree = parseTree(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const code = printParseErrorCode(error.error);
    throw fault(error.offset, {
      en: `This is not JSON (${code}).`,
      ja: `JSON として読めません: ${code}`,
    });
  }

  const value: unknown = tree ? getNodeValue(tree) : {};
  const result = configSchema.safeParse(value);
  if (result.success) return result.data;
  const issue = firstIssue(value, "en");
  const keys = (issue?.path ?? []).filter((key) => typeof key !== "symbol");
  const unknown = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  // A key that is missing has no place, but what should hold it has.
  const node = [[...keys, ...unknown], keys.slice(0, -1)]
    .map((location) => tree && findNodeAtLocation(tree, location))
    .find(Boolean);
  const problemIn = (language: Language): string =>
    [keys.join("."), firstIssue(value, language)?.message].filter(Boolean).join(": ");
  throw fault(node?.offset ?? 0, { en: problemIn("en").replace(/\.?$/, "."), ja: problemIn("ja") });
}

/** A misspelt key also leaves one missing, but it is the cause. */
function firstIssue(value: unknown, language: Language): z.core.$ZodIssue | undefined {
  const { localeError } = { en, ja }[language]();
  const issues = configSchema.safeParse(value, { error: localeError }).error?.issues ?? [];
  return issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
}
