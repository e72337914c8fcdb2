/** A part of the installation is missing or damaged. The message says which, and what to do. */
export class SetupError extends Error {
  override readonly name = "SetupError";

  constructor(problem: string, cause?: unknown, remedy = "Reinstall Shugo.") {
    const detail = cause instanceof Error ? ` (${cause.message.split("\n")[0] ?? ""})` : "";
    super(`${problem}${detail}. ${remedy}`, { cause });
  }
}
