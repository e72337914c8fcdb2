import type { Language } from "../../support/language";
import { messageOf, titleOf } from "../checks/messages";
import type { Excerpt } from "../excerpts";
import { percent } from "../percent";
import { annotatedText, type Flag, flagsOf } from "./annotated-text";
import { Markup, markup } from "./markup";
import type { DocumentReport } from "./report";
import { STYLE } from "./style";
import { say } from "./wording";

const SIGNATURE = markup`<meta name="generator" content="Shugo">`;

export function isReportPage(html: string): boolean {
  return html.includes(SIGNATURE.source);
}

/** One page that needs no other file, and has no script. */
export function toPage(reports: readonly DocumentReport[], language: Language): string {
  const title = say(language, "title");
  const contents = reports.map(
    (report, index) =>
      markup`<li><a href="#d${index}">${report.name}</a> <span class="faint">${summaryOf(report, language)}</span></li>`,
  );
  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${SIGNATURE}
<title>${title}${reports.length === 1 && ` – ${reports[0]?.name ?? ""}`}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<h1>${title}</h1>
<p>${say(language, "introduction")}</p>
<ul class="legend">
<li><span class="subject" lang="ja">(姉が)</span> ${say(language, "guessed")}</li>
<li><span class="subject decided" lang="ja">【姉が】</span> ${say(language, "decided")}</li>
<li><mark lang="ja">座った</mark> ${say(language, "flagged")}</li>
</ul>
<label><input type="checkbox" id="subjects" checked> ${say(language, "showSubjects")}</label>
${reports.length > 1 && markup`<nav><ul>${contents}</ul></nav>`}
</header>
<main>
${reports.map((report, index) => sectionOf(report, `d${index}`, language))}
</main>
</body>
</html>
`.source;
}

function sectionOf(report: DocumentReport, id: string, language: Language): Markup {
  const flags = flagsOf(report, id);
  return markup`<section id="${id}">
<h2>${report.name}</h2>
<p class="faint">${summaryOf(report, language)}</p>
${flags.length > 0 && tableOf(flags, report, language)}
<h3>${say(language, "text")}</h3>
${annotatedText(report, flags, language)}
</section>
`;
}

function tableOf(flags: readonly Flag[], { excerpts }: DocumentReport, language: Language): Markup {
  const headings = (["line", "sentence", "finding"] as const).map((key) => say(language, key));
  const rows = flags.map(
    ({ finding, line, id, number }) => markup`<tr>
<td><a href="#${id}">${number}</a></td>
<td>${line}</td>
<td lang="ja">${quote(excerpts.around(finding.resolution.predicate), id)}</td>
<td><b>${titleOf(finding.check, language)}</b><br>${messageOf(finding, language)}</td>
</tr>`,
  );
  return markup`<h3>${say(language, "findings")}</h3>
<table>
<thead><tr>${["#", ...headings].map((heading) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${rows}</tbody>
</table>`;
}

function quote({ before, text, after }: Excerpt, id: string): Markup {
  return markup`${before}<a href="#${id}"><mark>${text}</mark></a>${after}`;
}

function summaryOf({ entries, minConfidence }: DocumentReport, language: Language): string {
  return say(language, "summary", {
    subjects: String(entries.filter((it) => it.resolution.confidence >= minConfidence).length),
    confidence: percent(minConfidence),
    findings: String(entries.filter(({ finding }) => finding).length),
  });
}
