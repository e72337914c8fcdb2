import type { Location, Log, Message, Result } from "sarif";
import { version } from "../../../../package.json";
import { CHECKS } from "../../ide/checks/finding";
import { titleOf } from "../../ide/checks/messages";
import type { Outcome, Place, PlacedFinding } from "./placed";
import { portablePath } from "./portable-path";

/** SARIF 2.1.0, which code scanning services read. */
export function toSarif({ findings, isComplete, language }: Outcome): Log {
  const rules = CHECKS.map((id) => ({ id, shortDescription: { text: titleOf(id, language) } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Shugo", version, rules } },
        invocations: [{ executionSuccessful: isComplete }],
        language,
        columnKind: "utf16CodeUnits",
        results: findings.map(resultOf),
      },
    ],
  };
}

function resultOf(finding: PlacedFinding): Result {
  const uri = portablePath(finding.file).split("/").map(encodeURIComponent).join("/");
  const locate = ({ line, column, endLine, endColumn, text }: Place): Location => ({
    physicalLocation: {
      artifactLocation: { uri },
      region: { startLine: line, startColumn: column, endLine, endColumn, snippet: { text } },
    },
  });
  return {
    ruleId: finding.check,
    ruleIndex: CHECKS.indexOf(finding.check),
    level: "warning",
    message: literal(finding.message),
    locations: [locate(finding)],
    relatedLocations: finding.related.map((pointer, index) => ({
      id: index + 1,
      ...locate(pointer),
      message: literal(pointer.message),
    })),
  };
}

/** In a message, brackets make a link and braces a placeholder. */
function literal(text: string): Message {
  return { text: text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
