// What the extension and the "who does what" page say to each other. Every string is plain text.
import type { Range } from "../../../server/src/lsp/protocol/places";
import type { Entity } from "../../../server/src/lsp/protocol/writing";

export interface Words {
  readonly filter: string;
  readonly entities: string;
  /** {0} is a name, {1} counts its predicates, and {2} those whose subject is omitted. */
  readonly summary: string;
  readonly omitted: string;
}

export type ToPage =
  | { readonly kind: "notice"; readonly text: string }
  | {
      readonly kind: "entities";
      /** The same document keeps its selection and its filter. */
      readonly uri: string;
      readonly entities: readonly Entity[];
      readonly words: Words;
    };

export type FromPage =
  | { readonly kind: "ready" }
  | { readonly kind: "reveal"; readonly range: Range; readonly takeFocus: boolean };
