import { type Agreement, measureAgreement, type Unit } from "../annotations/agreement";
import { compareAnnotators, type Comparison } from "../annotations/comparison";
import { GOLD } from "../annotations/paths";
import { InputError } from "../text/errors";
import { describeDecision, locatorFor, quoteDecision } from "./describe-decision";
import { findLabels, type Labels, openLabels, warnOfOrphans } from "./labels";
import { print } from "./output";

export interface AgreementOptions {
  readonly json?: true;
}

interface Compared {
  readonly document: string;
  readonly source: string;
  readonly comparisons: readonly Comparison[];
}

interface Summary extends Agreement {
  readonly annotators: readonly string[];
}

export async function reportAgreement(
  paths: readonly string[],
  options: AgreementOptions,
): Promise<void> {
  // Gold is made from the others, so it would flatter them, but one may be measured against it.
  const isCompared = ({ annotator, path }: Labels["files"][number]): boolean =>
    annotator !== GOLD || paths.includes(path);
  const shared = (await findLabels(paths))
    .map((labels) => ({ ...labels, files: labels.files.filter(isCompared) }))
    .filter(({ files }) => files.length > 1);
  if (shared.length === 0) throw new InputError("No document has the files of two annotators.");

  const documents: Compared[] = [];
  for (const labels of shared) documents.push(await compare(labels));
  const names = new Set(shared.flatMap(({ files }) => files.map(({ annotator }) => annotator)));
  const summary = {
    annotators: [...names].sort(),
    ...measureAgreement(documents.flatMap(unitsOf)),
  };
  await print((options.json ? toJsonLine : toText)(summary, documents));
}

async function compare(labels: Labels): Promise<Compared> {
  const open = await openLabels(labels);
  warnOfOrphans(labels, open);
  const team = new Map([...open.placements].map(([name, { decisions }]) => [name, decisions]));
  const { source } = open;
  return { document: labels.document, source, comparisons: compareAnnotators(source, team) };
}

/** A name is a category only within its document. */
function unitsOf({ document, comparisons }: Compared): Unit[] {
  return comparisons.map(({ opinions }) =>
    opinions.flatMap(({ category }) => category?.replace("=", () => `${document}=`) ?? []),
  );
}

function disputesIn({ comparisons }: Compared): Comparison[] {
  return comparisons.filter(({ status }) => status === "disputed");
}

function toJsonLine(summary: Summary, documents: readonly Compared[]): string {
  const disagreements = documents.flatMap((compared) =>
    disputesIn(compared).map(({ opinions }) => ({
      document: compared.document,
      decisions: opinions.map(({ annotator, decision }) => ({
        annotator,
        ...quoteDecision(compared.source, decision),
      })),
    })),
  );
  return `${JSON.stringify({ ...summary, disagreements })}\n`;
}

function toText(
  { annotators, compared, raw, alpha }: Summary,
  documents: readonly Compared[],
): string {
  const figure = (value: number | null): string => value?.toFixed(3) ?? "not defined";
  const disputes = documents.flatMap(describeDisputes);
  return [
    ...disputes,
    `annotators            ${annotators.join(", ")}`,
    `predicates compared   ${compared}`,
    `disagreements         ${disputes.length}`,
    `raw agreement         ${figure(raw)}`,
    `Krippendorff's alpha  ${figure(alpha)}\n`,
  ].join("\n");
}

function describeDisputes(compared: Compared): string[] {
  const locate = locatorFor(compared.document, compared.source);
  return disputesIn(compared).map(({ predicate, opinions }) => {
    const lines = opinions.map(
      ({ annotator, decision }) =>
        `  ${annotator}: ${describeDecision(quoteDecision(compared.source, decision))}\n`,
    );
    return `${locate(predicate)}\n${lines.join("")}`;
  });
}
