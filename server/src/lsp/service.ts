import type { EventEmitter } from "node:events";
import type { Connection, ServerCapabilities } from "vscode-languageserver/node";
import type { Surveyor } from "../worker/survey";
import type { ViewOptions, Views } from "./documents/views";

interface Events {
  /** Settings, a configuration file or an annotation file have changed. */
  outdated: [];
  /** The analysis has nothing left to do, in any open document. */
  settled: [];
  closed: [uri: string];
}

/** What the parts of the server share. */
export interface Context extends ViewOptions {
  readonly connection: Connection;
  readonly views: Views;
  readonly surveyor: Surveyor;
  /** Has the editor ask for its hints again, as something other than a text has changed. */
  readonly redraw: () => void;
  /** Starts the analysis afresh. */
  readonly restart: () => void;
  readonly events: EventEmitter<Events>;
}

/** Takes up some requests, and says which. */
export type Service = (context: Context) => ServerCapabilities;
