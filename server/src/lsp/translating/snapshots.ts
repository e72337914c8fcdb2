import { readFile } from "node:fs/promises";
import type { FillableDocument } from "../../ide/fill/document";
import { namesIn } from "../../project/cast";
import type { DocumentConfig } from "../../project/configs";
import { interpret } from "../../project/interpret";
import { storedDecisions } from "../../project/stored-decisions";
import { joinAnalyses } from "../../subjects/analysis";
import { speakerOf } from "../../support/language";
import { InputError } from "../../text/errors";
import { type DecodedDocument, decodeDocument } from "../../text/files/decode";
import { overlap, type Span } from "../../text/span";
import { passOver } from "../../worker/whole-text";
import { pathOf } from "../documents/file-uris";
import { EVERYWHERE } from "../documents/views";
import type { Advance } from "../long-work";
import type { Context } from "../service";

const say = speakerOf({
  unreachable: {
    en: "{uri} is not a file on this machine.",
    ja: "{uri} は、このコンピューター上のファイルではありません。",
  },
  blind: {
    en: "This would show the model's suggestions. Switch off shugo.review.blind first.",
    ja: "モデルの提案が見えてしまいます。先に設定 shugo.review.blind をオフにしてください。",
  },
});

export interface Text extends DecodedDocument {
  /** Absent unless it is a file on disk. */
  readonly path: string | undefined;
}

export interface Snapshot extends Text, FillableDocument {
  readonly config: DocumentConfig;
}

/** Analyses a document as it stands, open or not, with the result that the command line gives. */
export class Snapshots {
  constructor(private readonly context: Context) {}

  pathOf(uri: string): string {
    const path = pathOf(uri);
    if (path !== undefined) return path;
    throw new InputError(say(this.context.client.language, "unreachable", { uri }));
  }

  /** The editor's text if it has one. Editors differ in how they write a file's URI. */
  async read(uri: string): Promise<Text> {
    const { workspace } = this.context;
    const open =
      workspace.get(uri) ?? workspace.all().find(({ path }) => path === this.pathOf(uri));
    if (open) return { source: open.getText(), format: open.format, path: open.path };
    const path = this.pathOf(uri);
    return { ...(await decodeDocument(await readFile(path), path)), path };
  }

  async analyze(
    text: Text,
    { minConfidence, span = EVERYWHERE }: { minConfidence?: number | undefined; span?: Span },
    onProgress: Advance,
  ): Promise<Snapshot> {
    const { client, configuration, projects, scheduler } = this.context;
    await configuration.settled;
    const settings = configuration.current;
    if (settings.review.blind) throw new InputError(say(client.language, "blind"));

    const { source, format, path } = text;
    const config = await projects.read(path);
    const decisions = path ? await storedDecisions(path, source, settings.annotator) : [];
    const sections = await passOver(
      scheduler,
      { source, format, names: namesIn(config) },
      {
        wants: (section) => overlap(section, span) > 0,
        request: (process, copy, section) => process.resolve(copy, section),
        onProgress,
      },
    );
    const found = joinAnalyses(sections.flatMap(({ analysis }) => analysis ?? []));
    return {
      ...text,
      config,
      minConfidence: minConfidence ?? config.minConfidence ?? settings.minConfidence,
      analysis: interpret(found, { source, config, decisions }),
    };
  }
}
