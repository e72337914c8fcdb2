// This folder holds Shugo's additions to the protocol. The client imports it, so it imports no other.

/** A notification from the server with a `Status`, sent whenever that changes. */
export const STATUS_NOTIFICATION = "shugo/status";

/** A request without parameters: forgets any failure, and starts the analysis afresh. */
export const RESTART_REQUEST = "shugo/restart";

export type Status =
  /** In the idle state no model is loaded. */
  | { readonly state: "idle" | "loading" | "ready" }
  /** Counts the sections of all open documents. */
  | { readonly state: "analyzing"; readonly done: number; readonly total: number }
  | { readonly state: "error"; readonly message: string };
