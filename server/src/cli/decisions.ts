import type { Orphan, Placement } from "../annotations/placement";
import { adopt } from "../annotations/renames";
import { describeDecision, locatorFor, oneLine, quoteDecision } from "./describe-decision";
import { failAt, reportFailure } from "./failures";
import { findAnnotated, openLabels, straysOf } from "./labels";
import { count, print, warn } from "./output";

export interface DecisionsOptions {
  readonly json?: true;
  readonly adopt?: true;
}

interface Listing extends Placement {
  readonly document: string;
  readonly annotator: string;
  readonly source: string;
}

const REASONS: Readonly<Record<Orphan["reason"], string>> = {
  predicate: "its predicate is not found",
  subject: "its subject is not found",
  conflict: "another line disagrees",
};

/** Lists each file's decisions and orphans. One that cannot be read is reported and skipped. */
export async function listDecisions(
  paths: readonly string[],
  options: DecisionsOptions,
): Promise<void> {
  if (options.adopt) for (const path of paths) await failAt(path, () => adoptStrays(path));
  for (const labels of await findAnnotated(paths)) {
    for (const file of labels.files) {
      try {
        const { source, placements } = await openLabels({ ...labels, files: [file] });
        for (const placement of placements.values()) {
          await print((options.json ? toJsonLine : toText)({ ...file, ...placement, source }));
        }
      } catch (error) {
        reportFailure(error);
      }
    }
  }
}

async function adoptStrays(document: string): Promise<void> {
  const strays = await straysOf(document);
  await adopt(strays, document);
  for (const { path } of strays) warn(document, `Adopted ${path}.`);
}

function toJsonLine({ document, annotator, source, decisions, orphans }: Listing): string {
  return `${JSON.stringify({
    document,
    annotator,
    decisions: decisions.map((decision) => quoteDecision(source, decision)),
    orphans: orphans.map(({ reason, decision }) => ({ reason, decision })),
  })}\n`;
}

function toText({ document, annotator, source, decisions, orphans }: Listing): string {
  const locate = locatorFor(document, source);
  return [
    `${document}, by ${annotator}: ${count(decisions.length, "decision")}, ${count(orphans.length, "orphan")}`,
    ...decisions.map(
      (d) => `${locate(d.predicate)}: ${describeDecision(quoteDecision(source, d))}`,
    ),
    ...orphans.map(({ reason, decision }) => {
      const { before, text, after } = decision.predicate;
      const context = oneLine(`${before}[${text}]${after}`);
      return `orphan (${REASONS[reason]}): ${context}: ${describeDecision(decision)}`;
    }),
    "",
  ].join("\n");
}
