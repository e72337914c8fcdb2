import { namesIn } from "../project/cast";
import { Configs, type DocumentConfig, NO_CONFIG } from "../project/configs";
import type { OpenDocument } from "./open-document";

export interface ProjectOptions {
  /** Where the configuration of a document that is no file is looked for. */
  readonly root: string | undefined;
  /** The document must be analysed again, as other words are names in it now. */
  readonly onNewNames: (document: OpenDocument) => void;
  readonly warn: (error: unknown) => void;
}

/** Each open document's `shugo.json`. While that is bad, its last good state holds. */
export class Projects {
  private readonly configs = new Configs();
  private readonly lastGood = new WeakMap<OpenDocument, DocumentConfig>();
  /** `Configs` gives the same error until the file changes. */
  private readonly reported = new WeakSet<object>();

  constructor(private readonly options: ProjectOptions) {}

  async configOf(document: OpenDocument): Promise<DocumentConfig> {
    const config = await this.read(document).catch((error: unknown) => {
      if (!this.reported.has(Object(error) as object)) this.options.warn(error);
      this.reported.add(Object(error) as object);
      return this.lastGood.get(document) ?? NO_CONFIG;
    });
    this.lastGood.set(document, config);
    const names = namesIn(config);
    if (names.join("\n") !== document.names.join("\n")) {
      document.names = names;
      this.options.onNewNames(document);
    }
    return config;
  }

  private async read({ path }: OpenDocument): Promise<DocumentConfig> {
    const { root } = this.options;
    if (path !== undefined) return this.configs.ofDocument(path);
    return root === undefined ? NO_CONFIG : this.configs.ofFolder(root);
  }
}
