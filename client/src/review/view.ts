// What the extension and the panel's page say to each other. Every string is plain text.
import type { Step } from "./actions";

/** The page posts one when a key or a button is pressed, and `ready` when it has loaded. */
export type Action =
  Step | { readonly name: "start" | "startLeastCertain" | "adjudicate" | "ready" };

export interface Button {
  readonly action: Action;
  readonly key?: string;
  readonly label: string;
  readonly detail?: string;
  /** What Enter does. */
  readonly isDefault?: boolean;
}

export interface PanelView {
  readonly heading: string;
  /** The predicate, between the words around it. */
  readonly context?: readonly [before: string, predicate: string, after: string];
  readonly choices: readonly Button[];
  readonly remarks: readonly string[];
  readonly keys: readonly Button[];
  readonly footer?: string;
  /** Shown while the page lacks the focus. */
  readonly unfocused?: string;
}
