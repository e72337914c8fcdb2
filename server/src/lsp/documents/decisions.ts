import { stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { MessageType } from "vscode-languageserver/node";
import type { Annotations } from "../../annotations/format";
import { annotationFilesIn, annotationPath, GOLD } from "../../annotations/paths";
import { placeDecisions } from "../../annotations/placement";
import { adopt, findStrays } from "../../annotations/renames";
import { readAnnotations } from "../../annotations/store";
import type { Ruling } from "../../ide/rulings";
import { say } from "../../ide/wording";
import { mergeDecisions } from "../../project/decided";
import { precedenceFor } from "../../project/stored-decisions";
import { stampOf } from "../../support/files";
import { inEach } from "../../support/language";
import type { Outbox } from "../outbox";
import type { Settings } from "../settings";
import type { OpenDocument } from "./open-document";

export interface DecisionsOptions {
  readonly settings: () => Settings;
  readonly outbox: Outbox;
}

/** One annotation file, as it applies to one version of its document. */
interface Layer {
  /** Changes whenever the file does. */
  readonly stamp: string;
  readonly lines: Promise<Annotations>;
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

  /** Adjudication puts gold's first, and blind mode shows only the user's own. */
  async rulingsOf(document: OpenDocument): Promise<readonly Ruling[]> {
    const { annotator, review } = this.options.settings();
    const precedence = precedenceFor(annotator);
    await this.adoptStrays(document);
    const leading = this.about(document).isAdjudicated ? [GOLD] : [];
    const names = review.blind ? [precedence[0]] : [...new Set([...leading, ...precedence])];
    return mergeDecisions(await Promise.all(names.map((name) => this.layerOf(document, name))));
  }

  setAdjudicated(document: OpenDocument, isAdjudicated: boolean): void {
    this.about(document).isAdjudicated = isAdjudicated;
  }

  /** Fetches, once, the files that a rename outside the editor left under the old name. */
  adoptStrays(document: OpenDocument): Promise<void> {
    const { outbox } = this.options;
    const fetch = async ({ path, anchored }: OpenDocument): Promise<void> => {
      if (path === undefined) return;
      // A folder that cannot be listed has nothing to offer.
      const files = await annotationFilesIn(dirname(path)).catch(() => []);
      const strays = await findStrays(files, anchored);
      await adopt(strays, path);
      for (const from of new Set(strays.map((stray) => basename(stray.document)))) {
        const names = { from, to: basename(path) };
        outbox.show(
          MessageType.Info,
          inEach((language) => say(language, "adopted", names)),
        );
      }
    };
    return (this.about(document).adoption ??= fetch(document).catch((error: unknown) => {
      outbox.warnOf(error);
    }));
  }

  private async layerOf(document: OpenDocument, annotator: string): Promise<readonly Ruling[]> {
    if (document.path === undefined) return [];
    const file = annotationPath(document.path, annotator);
    const stats = await stat(file).catch(() => undefined);
    if (!stats) return [];

    const stamp = stampOf(stats);
    const { version, anchored } = document;
    const { layers } = this.about(document);
    const last = layers.get(annotator);
    if (last?.stamp === stamp && last.version === version) return last.rulings;
    const lines = last?.stamp === stamp ? last.lines : this.read(file);
    const rulings = lines.then((all) =>
      placeDecisions(all, anchored).decisions.map((decision) => ({ ...decision, annotator })),
    );
    layers.set(annotator, { stamp, lines, version, rulings });
    return rulings;
  }

  private read(file: string): Promise<Annotations> {
    return readAnnotations(file).catch((error: unknown) => {
      this.options.outbox.warnOf(error);
      return [];
    });
  }

  private about(document: OpenDocument): Known {
    const known = this.known.get(document) ?? { layers: new Map() };
    this.known.set(document, known);
    return known;
  }
}
