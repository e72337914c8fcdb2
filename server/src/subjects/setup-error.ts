export const REINSTALL = "Reinstall Shugo.";

/** A part of the installation is missing or damaged. The message says which, and what to do. */
export class SetupError extends Error {
  override readonly name = "SetupError";

  /** `detail` is a path or an underlying error. It comes last, as notifications cut long text. */
  constructor(problem: string, remedy: string, detail: unknown) {
    const [firstLine] = (detail instanceof Error ? detail.message : String(detail)).split("\n");
    super(`${problem}. ${remedy} (${firstLine ?? ""})`, { cause: detail });
  }
}
