// What the server and the analysis process say to each other. One request is out at a time.
import { NotificationType, RequestType } from "vscode-jsonrpc/node";
import type { Analysis } from "../subjects/analysis";
import type { Prompt } from "../subjects/prompts";
import type { Words } from "../support/language";
import type { Format } from "../text/formats";
import type { Span } from "../text/span";
import type { Edit } from "./edits";

export type Reply<T> =
  | { readonly kind: "done"; readonly value: T }
  /** A damaged installation, or a document past a limit. The message is for the user. */
  | { readonly kind: "refused"; readonly message: Words }
  /** A bug. The trace is for the log, and holds no document text. */
  | { readonly kind: "failed"; readonly trace: string };

export interface LoadParams {
  readonly threads: number;
  /** Absent for the installed model. */
  readonly modelFolder?: string;
}

/** What was found in one section. */
export interface Found {
  /** Absent when the request already had the section's digest. */
  readonly analysis?: Analysis;
  readonly digest?: string;
}

interface About {
  readonly uri: string;
}

export const OPEN = new NotificationType<
  About & { format: Format; text: string; names: readonly string[] }
>("open");
export const EDIT = new NotificationType<About & { edits: readonly Edit[] }>("edit");
export const CLOSE = new NotificationType<About>("close");

/** Where a document's sections lie. This needs no model. */
export const OUTLINE = new RequestType<About, Reply<readonly Span[]>, void>("outline");
/** The digests of some sections of the outline. This needs no model either. */
export const DIGEST = new RequestType<
  About & { sections: readonly number[] },
  Reply<readonly string[]>,
  void
>("digest");
export const LOAD = new RequestType<LoadParams, Reply<void>, void>("load");
/** Analyses one section of the outline, once the model is loaded. */
export const RESOLVE = new RequestType<
  About & { section: number; digest?: string },
  Reply<Found>,
  void
>("resolve");
/** Lists the predicates of one section for a review, once the model is loaded. */
export const PROMPT = new RequestType<
  About & { section: number; blind: boolean },
  Reply<readonly Prompt[]>,
  void
>("prompt");
