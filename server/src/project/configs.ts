import { readFile, stat } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { CONFIG_NAME, parseConfig } from "./config-file";
import { type Config, configSchema } from "./config-schema";

/** A configuration as it applies to one document: its cast and narrators are that document's. */
export interface DocumentConfig extends Config {
  /** Absent when no folder above the document has one. */
  readonly file?: string;
  readonly isIgnored: boolean;
}

export const NO_CONFIG: DocumentConfig = { ...configSchema.parse({}), isIgnored: false };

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
    const stamp = [stats.ino, stats.size, stats.mtimeMs].join();
    let known = this.known.get(file);
    if (known?.stamp !== stamp) {
      known = { stamp, config: readFile(file).then((bytes) => parseConfig(bytes, file)) };
      this.known.set(file, known);
    }
    return { ...narrow(await known.config, document && relative(folder, document)), file };
  }
}

function narrow(config: Config, path: string | undefined): DocumentConfig {
  // A glob that names a folder takes in what is below it. macOS may decompose が in a name, and
  // on Windows people write backslashes.
  const matches = (globs: readonly string[]): boolean =>
    path !== undefined &&
    globs.some((glob) => {
      const pattern = glob.normalize().split(/[\\/]/).filter(Boolean).join("/") || ".";
      const name = path.replaceAll(sep, "/").normalize();
      return picomatch.isMatch(name, [pattern, `${pattern}/**`], { dot: true });
    });
  const applies = ({ files }: { files?: string[] }): boolean => !files || matches(files);
  return {
    ...config,
    cast: config.cast.filter(applies),
    narrators: config.narrators.filter(applies),
    isIgnored: matches(config.ignore),
  };
}
