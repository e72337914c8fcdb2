import { namesIn } from "../../project/cast";
import { Configs, type DocumentConfig, NO_CONFIG } from "../../project/configs";
import { missingHeadings } from "../../project/narration";
import { inLanguage } from "../../support/language";
import type { Outbox } from "../outbox";
import type { OpenDocument } from "./open-document";

export interface ProjectOptions {
  /** Where the configuration of a document that is no file is looked for. */
  readonly root: string | undefined;
  /** The document must be analysed again, as other words are names in it now. */
  readonly onNewNames: (document: OpenDocument) => void;
  readonly outbox: Outbox;
}

/** Each open document's `shugo.json`. While that is bad, its last good state holds. */
export class Projects {
  readonly configs = new Configs();
  private readonly lastGood = new WeakMap<OpenDocument, DocumentConfig>();
  /** `Configs` gives the same error until the file changes. */
  private readonly reported = new WeakSet<object>();
  private readonly warnings = new WeakMap<OpenDocument, Set<string>>();

  constructor(private readonly options: ProjectOptions) {}

  async configOf(document: OpenDocument): Promise<DocumentConfig> {
    const config = await this.read(document.path).catch((error: unknown) => {
      if (!this.reported.has(Object(error) as object)) this.options.outbox.warnOf(error);
      this.reported.add(Object(error) as object);
      return this.lastGood.get(document) ?? NO_CONFIG;
    });
    this.lastGood.set(document, config);
    this.warnOfHeadings(document, config);
    const names = namesIn(config);
    if (names.join("\n") !== document.names.join("\n")) {
      document.names = names;
      this.options.onNewNames(document);
    }
    return config;
  }

  /** As it is on disk now. Rejects with a `ConfigError` when it is bad. */
  async read(path: string | undefined): Promise<DocumentConfig> {
    const { root } = this.options;
    if (path !== undefined) return this.configs.ofDocument(path);
    return root === undefined ? NO_CONFIG : this.configs.ofFolder(root);
  }

  /** Of each, once for as long as the document is open. */
  private warnOfHeadings(document: OpenDocument, config: DocumentConfig): void {
    const given = this.warnings.get(document) ?? new Set();
    this.warnings.set(document, given);
    for (const words of missingHeadings(document.getText(), config)) {
      const key = inLanguage(words, "en");
      if (!given.has(key)) this.options.outbox.warn(words);
      given.add(key);
    }
  }
}
