import { ExplainedError, inEach, inLanguage, type Words } from "../support/language";

export const REINSTALL: Words = {
  en: "Reinstall Shugo.",
  ja: "Shugo を再インストールしてください。",
};

const STOP = { en: ". ", ja: "。" };

/** A part of the installation is missing or damaged. The message says which, and what to do. */
export class SetupError extends ExplainedError {
  override readonly name = "SetupError";

  /** `detail` is a path or an underlying error. It comes last, as notifications cut long text. */
  constructor(problem: Words, remedy: Words, detail: unknown) {
    const [firstLine] = (detail instanceof Error ? detail.message : String(detail)).split("\n");
    const words = inEach((language) => {
      const parts = [problem, remedy].map((part) => inLanguage(part, language));
      return `${parts.join(STOP[language])} (${firstLine ?? ""})`;
    });
    super(words, { cause: detail });
  }
}
