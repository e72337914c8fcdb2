import { readFile, stat } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { stampOf } from "../support/files";
import { CONFIG_NAME, parseConfig } from "./config-file";
import { type Config, configSchema } from "./config-schema";
import { matchesGlob, namesFile } from "./globs";

/** A configuration as it applies to one document: its cast and narrators are that document's. */
export interface DocumentConfig extends Config {
  readonly isIgnored: boolean;
  /** The narrators' headings that are said to be in this very file. */
  readonly expectedHeadings: readonly string[];
}

export const NO_CONFIG: DocumentConfig = narrow(configSchema.parse({}), undefined);

/** Finds the nearest `shugo.json`. It looks at the disk each time, but reads only what changed. */
export class Configs {
  private readonly known = new Map<string, { stamp: string; config: Promise<Config> }>();

  /** Rejects with a `ConfigError` when the file is bad. */
  ofDocument(path: string): Promise<DocumentConfig> {
    return this.find(dirname(resolve(path)), resolve(path));
  }

  /** For a text that is no file. What is limited to some files does not apply to it. */
  ofFolder(folder: string): Promise<DocumentConfig> {
    return this.find(resolve(folder), undefined);
  }

  private async find(folder: string, document: string | undefined): Promise<DocumentConfig> {
    const file = join(folder, CONFIG_NAME);
    const stats = await stat(file).catch(() => undefined);
    if (!stats?.isFile()) {
      return dirname(folder) === folder ? NO_CONFIG : this.find(dirname(folder), document);
    }
    const stamp = stampOf(stats);
    let known = this.known.get(file);
    if (known?.stamp !== stamp) {
      known = { stamp, config: readFile(file).then((bytes) => parseConfig(bytes, file)) };
      this.known.set(file, known);
    }
    const path = document && relative(folder, document).replaceAll(sep, "/");
    return narrow(await known.config, path);
  }
}

function narrow(config: Config, path: string | undefined): DocumentConfig {
  const any = (globs: readonly string[] = [], test = matchesGlob): boolean =>
    path !== undefined && globs.some((glob) => test(path, glob));
  const applies = ({ files }: { files?: string[] }): boolean => !files || any(files);
  return {
    ...config,
    cast: config.cast.filter(applies),
    narrators: config.narrators.filter(applies),
    isIgnored: any(config.ignore),
    expectedHeadings: config.narrators.flatMap(({ files, heading }) =>
      heading !== undefined && any(files, namesFile) ? heading : [],
    ),
  };
}
