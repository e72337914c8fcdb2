// Checks. Findings are ordinary diagnostics, published for the checks that are switched on.
import type { Position } from "./places";

/** The `source` of each such diagnostic. Its range is the predicate. */
export const DIAGNOSTIC_SOURCE = "Shugo";

/** Its `code`, and the name of its setting under `shugo.checks`. */
export type Check = "ambiguous" | "silentSwitch" | "distant";

/**
 * `DismissParams` to the number of findings dismissed, once that is on disk. That is 0 when there
 * is none at the position. If it fails, its code is RequestFailed and its message is for the user.
 */
export const DISMISS_REQUEST = "shugo/dismissFinding";

/** The same for `workspace/executeCommand`, with one `DismissParams`. The quick fix runs it. */
export const DISMISS_COMMAND = "shugo.server.dismissFinding";

export interface DismissParams {
  /** Of an open document. */
  readonly uri: string;
  /** In a finding's range, or at either end of it. */
  readonly position: Position;
  /** If the document is no longer at this version, nothing is written. */
  readonly version?: number;
}
