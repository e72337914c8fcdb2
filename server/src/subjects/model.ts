import type { Parser } from "../syntax/types";
import type { Decoder } from "./decoder";
import type { Linker } from "./linker/linker";
import type { Scorer } from "./scorer";

/** Everything that was learned. */
export interface Model {
  readonly parse: Parser;
  readonly scorer: Scorer;
  readonly link: Linker;
  readonly decode: Decoder;
}
