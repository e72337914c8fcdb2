import type { TextlintRuleReporter } from "@textlint/types";
import * as z from "zod";
import { checkDocument } from "../ide/checks/document";
import { messageOf } from "../ide/checks/messages";
import { checksSchema } from "../project/checks-schema";
import { formatOfPath } from "../text/formats";
import { analyzeText } from "./document";

const optionsSchema = z.strictObject({
  checks: checksSchema.prefault({}),
  language: z.enum(["en", "ja"]).default("ja"),
  /** textlint's own. */
  severity: z.unknown().optional(),
});

/** The checks as a textlint rule. It reads the source itself, so its findings are `shugo check`'s. */
const rule: TextlintRuleReporter = (context, given) => ({
  async [context.Syntax.Document](node) {
    const options = optionsSchema.safeParse(given);
    if (!options.success) throw new Error(`shugo: ${z.prettifyError(options.error)}`);
    const { checks, language } = options.data;
    const source = context.getSource(node);
    const path = context.getFilePath();
    const format = formatOfPath(path ?? "");
    const { config, ...analyzed } = await analyzeText(source, { path, format });
    const document = { path, source, format, config: { checks: { ...config.checks, ...checks } } };
    for (const finding of await checkDocument({ ...document, ...analyzed })) {
      const { start, end } = finding.resolution.predicate;
      const message = `${messageOf(finding, language)} [${finding.check}]`;
      const padding = context.locator.range([start, end]);
      context.report(node, new context.RuleError(message, { padding }));
    }
  },
});

export default rule;
