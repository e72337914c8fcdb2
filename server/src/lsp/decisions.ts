import { stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { MessageType } from "vscode-languageserver/node";
import { annotationFilesIn, annotationPath, GOLD, isAnnotatorName } from "../annotations/paths";
import { placeDecisions } from "../annotations/placement";
import { adopt, findStrays } from "../annotations/renames";
import { readAnnotations } from "../annotations/store";
import type { Ruling } from "../ide/rulings";
import { type Language, say } from "../ide/wording";
import { mergeDecisions } from "../project/decided";
import { DEFAULT_ANNOTATOR } from "../project/stored-decisions";
import { describeFailure } from "./failures";
import type { OpenDocument } from "./open-document";
import type { Settings } from "./settings";

export interface DecisionsOptions {
  readonly settings: () => Settings;
  readonly language: Language;
  readonly show: (type: MessageType, message: string) => void;
}

/** One annotation file, as it applies to one version of its document. */
interface Layer {
  /** Changes whenever the file does. */
  readonly stamp: string;
  readonly version: number;
  readonly rulings: Promise<readonly Ruling[]>;
}

interface Known {
  readonly layers: Map<string, Layer>;
  adoption?: Promise<void>;
  isAdjudicated?: boolean;
}

/** The decisions that override an open document's hints. The disk is checked at every request. */
export class Decisions {
  private readonly known = new WeakMap<OpenDocument, Known>();

  constructor(private readonly options: DecisionsOptions) {}

  /**
   * The user's own, then gold's, then those made before the user had a name. Adjudication puts
   * gold first, and blind mode shows only the first.
   */
  async rulingsOf(document: OpenDocument): Promise<readonly Ruling[]> {
    const { annotator, review } = this.options.settings();
    const own = isAnnotatorName(annotator) ? annotator : DEFAULT_ANNOTATOR;
    await this.adoptStrays(document);
    const leading = this.about(document).isAdjudicated ? [GOLD, own] : [own, GOLD];
    const names = review.blind ? [own] : [...new Set([...leading, DEFAULT_ANNOTATOR])];
    return mergeDecisions(await Promise.all(names.map((name) => this.layerOf(document, name))));
  }

  setAdjudicated(document: OpenDocument, isAdjudicated: boolean): void {
    this.about(document).isAdjudicated = isAdjudicated;
  }

  /** Fetches, once, the files that a rename outside the editor left under the old name. */
  adoptStrays(document: OpenDocument): Promise<void> {
    const { language, show } = this.options;
    const fetch = async ({ path, anchored }: OpenDocument): Promise<void> => {
      if (path === undefined) return;
      // A folder that cannot be listed has nothing to offer.
      const files = await annotationFilesIn(dirname(path)).catch(() => []);
      const strays = await findStrays(files, anchored);
      await adopt(strays, path);
      for (const from of new Set(strays.map((stray) => basename(stray.document)))) {
        show(MessageType.Info, `Shugo: ${say(language, "adopted", { from, to: basename(path) })}`);
      }
    };
    return (this.about(document).adoption ??= fetch(document).catch((error: unknown) => {
      this.warn(error);
    }));
  }

  warn(error: unknown): void {
    const { language, show } = this.options;
    show(MessageType.Warning, `Shugo: ${describeFailure(error, language)}`);
  }

  private async layerOf(document: OpenDocument, annotator: string): Promise<readonly Ruling[]> {
    if (document.path === undefined) return [];
    const file = annotationPath(document.path, annotator);
    const stats = await stat(file).catch(() => undefined);
    if (!stats) return [];

    const stamp = [stats.ino, stats.size, stats.mtimeMs].join();
    const { version, anchored } = document;
    const { layers } = this.about(document);
    const last = layers.get(annotator);
    if (last?.stamp === stamp && last.version === version) return last.rulings;
    const rulings = readAnnotations(file).then(
      (lines) => placeDecisions(lines, anchored).decisions.map((d) => ({ ...d, annotator })),
      (error: unknown) => {
        if (last?.stamp !== stamp) this.warn(error);
        return [];
      },
    );
    layers.set(annotator, { stamp, version, rulings });
    return rulings;
  }

  private about(document: OpenDocument): Known {
    const known = this.known.get(document) ?? { layers: new Map() };
    this.known.set(document, known);
    return known;
  }
}
