/** A refusal of bad input. Its message names the cause or the limit, and quotes no document text. */
export class InputError extends Error {
  override readonly name = "InputError";
}
