/** Nothing is told by colour alone, so the page reads in print and in high contrast too. */
export const STYLE = `
:root { color-scheme: light dark; --ink: #1f2328; --paper: #fff; --faint: #59636e; --rule: #d1d9e0;
  --subject: #0b5cad; --decided: #1a6b34; --flag: #8a4600; --wash: #fff3d6; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --paper: #14181d; --faint: #a3adb8; --rule: #3a434d;
    --subject: #7db9ff; --decided: #7fd99a; --flag: #ffc46b; --wash: #382b12; }
}
body { max-width: 46rem; margin: 0 auto; padding: 2rem 1.25rem; color: var(--ink); background: var(--paper);
  font: 1rem/1.6 system-ui, "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin: 0; }
h2 { font-size: 1.3rem; margin: 2.5rem 0 0; padding-top: 1rem; border-top: 1px solid var(--rule); }
h3 { font-size: 1rem; margin: 1.75rem 0 .5rem; }
h2, h3 { break-after: avoid; }
a { color: inherit; }
.faint { color: var(--faint); font-size: .9rem; margin: .25rem 0; }
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1.5rem; padding: 0; list-style: none; font-size: .9rem; }
.prose { margin: .6rem 0; line-height: 2; white-space: pre-wrap; font-size: 1.05rem;
  font-family: "Hiragino Mincho ProN", "Yu Mincho", "Noto Serif CJK JP", serif; }
.subject { color: var(--subject); font: .8em system-ui, sans-serif; margin: 0 .1em; }
.decided { color: var(--decided); font-weight: bold; }
mark { color: inherit; background: var(--wash); text-decoration: underline wavy var(--flag); text-underline-offset: .3em; }
sup, .finding b { color: var(--flag); font-family: system-ui, sans-serif; font-weight: bold; }
sup { line-height: 0; }
sup::before { content: "\\2060"; }
.finding { margin: .4rem 0 .4rem 1rem; padding: .3rem .75rem; border-left: 3px solid var(--flag);
  background: var(--wash); font-size: .9rem; break-inside: avoid; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--rule); text-align: start; vertical-align: top; }
th, td:nth-child(-n + 2) { white-space: nowrap; }
td:nth-child(3) { width: 45%; }
td:nth-child(3) a { text-decoration: none; }
tr { break-inside: avoid; }
:target { outline: 2px solid var(--flag); scroll-margin: 30vh; }
body:has(#subjects:not(:checked)) .prose .subject { display: none; }
@media print {
  :root { color-scheme: light; }
  body { max-width: none; padding: 0; font-size: 10.5pt; }
  label { display: none; }
  a { text-decoration: none; }
}
`;
