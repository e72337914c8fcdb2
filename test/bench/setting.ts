import type { EditorBuffer } from "../lsp/buffer";
import type { Figure } from "./figures";
import { Server } from "./server";
import { readNovel } from "./texts";

export interface Options {
  readonly model?: string;
  readonly python?: string;
}

interface Session {
  readonly server: Server;
  readonly novel: EditorBuffer;
}

/** What the rows are measured on. */
export class Setting {
  private session: Session | undefined;

  constructor(
    readonly textFolder: string,
    readonly scratchFolder: string,
    readonly options: Options,
  ) {}

  /** A server at rest with the whole novel analysed. The rows share it, as it takes long to get. */
  async analysedNovel(): Promise<Session> {
    if (!this.session) {
      const text = await readNovel(this.textFolder);
      const server = await Server.start(this.options.model);
      this.session = { server, novel: server.open(text) };
    }
    await this.session.server.settle();
    return this.session;
  }

  async close(): Promise<void> {
    await this.session?.server.stop();
    this.session = undefined;
  }
}

export type Row = (setting: Setting) => Promise<Figure[]>;
