import { ExplainedError } from "../support/language";

/** A refusal of bad input. Its message names the cause or the limit, and quotes no document text. */
export class InputError extends ExplainedError {
  override readonly name = "InputError";
}
