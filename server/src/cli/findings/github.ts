import type { PlacedFinding } from "./placed";
import { portablePath } from "./portable-path";

/** A workflow command, which GitHub Actions shows beside the line in a pull request. */
export function toAnnotation(finding: PlacedFinding): string {
  const { line, column, endLine, endColumn, text, message, related } = finding;
  const properties = Object.entries({
    file: portablePath(finding.file),
    line,
    endLine,
    // GitHub refuses columns on a span of several lines, and takes the last one as inclusive.
    ...(line === endLine && { col: column, endColumn: endColumn - 1 }),
    title: `Shugo: ${finding.title} [${finding.check}]`,
  }).map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  const pointers = related.map((it) => `${it.line}:${it.column} ${it.message}`);
  const body = [`${text}: ${message}`, ...pointers].join("\n");
  return `::warning ${properties.join(",")}::${body.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}
