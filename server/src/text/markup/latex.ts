import { checkNesting } from "../limits";
import type { Prose } from "../prose";
import type { Span } from "../span";
import { names } from "./names";
import { formula, noun } from "./nouns";
import { assemble, copy, lineBreak, paragraphBreak, type Piece } from "./pieces";

const TOKEN = /%.*(?:\n[ \t]*(?![ \t\n]))?|\n[ \t]*\n|\$\$?|\\(?:[A-Za-z@]+\*?|[^])|[{}~&]/g;
const MATH_CLOSERS: Readonly<Record<string, RegExp>> = {
  $: /(?<!\\)\$|\n\n/g,
  $$: /\$\$|\n\n/g,
  "\\(": /\\\)|\n\n/g,
  "\\[": /\\\]|\n\n/g,
};
const OPTIONS = /(?:\[[^[\]]{0,500}\]){0,9}/y;
const VERBATIM = /(.)(.*?)(?:\1|$)/my;

const SKIPPED_ENVIRONMENTS = names(`
  verbatim Verbatim lstlisting minted alltt comment tikzpicture picture algorithmic thebibliography
  equation align alignat flalign gather multline eqnarray displaymath math`);
const ENVIRONMENTS_WITH_SETTINGS = names(
  "tabular tabularx longtable minipage wrapfigure multicols",
);

/** A footnote is among these, as its text would cut its sentence in two. */
const WITHOUT_PROSE = names(`
  label index cite citep citet nocite footnote thanks marginpar includegraphics input include
  documentclass usepackage bibliography bibliographystyle newcommand renewcommand providecommand
  newenvironment newtheorem setlength addtolength setcounter vspace hspace color pagestyle
  thispagestyle lstset lstinputlisting hypersetup fontsize rule cline`);
const BLOCKS = names(`
  part chapter section subsection subsubsection paragraph subparagraph title author date caption
  frametitle item par`);
const NOUNS = names("ref eqref pageref autoref cref Cref texttt url path code");
const FIRST_ARGUMENT_IS_A_SETTING = names("href textcolor colorbox scalebox raisebox parbox");
const WORDS: Readonly<Record<string, string>> = {
  "\\LaTeX": "LaTeX",
  "\\TeX": "TeX",
  "\\ldots": "…",
  "\\dots": "…",
  "~": " ",
};

export function readLatex(source: Prose): Prose {
  return assemble(source, new LatexScanner(source.text).scan());
}

/** Reads commands by name. It expands no macro and follows no `\input`. */
class LatexScanner {
  private position: number;
  /** For each open brace, whether a block ends where it closes. */
  private readonly groups: boolean[] = [];

  constructor(private readonly source: string) {
    this.position = Math.max(0, source.search(/^[ \t]*\\begin\{document\}/m));
  }

  *scan(): Generator<Piece> {
    for (let start = this.position; ; start = this.position) {
      const token = this.consume(TOKEN);
      yield copy(this.source, start, token?.index ?? this.source.length);
      if (!token) return;
      const piece = this.readToken(token[0], token.index);
      if (piece) yield piece;
    }
  }

  private readToken(token: string, start: number): Piece | undefined {
    const closer = MATH_CLOSERS[token];
    if (closer) return this.readMath(closer, start, token === "$" || token === "\\(");
    const word = WORDS[token] ?? /^\\([%&$#_{} ])/.exec(token)?.[1];
    if (word !== undefined) return { ...this.spanFrom(start), text: word };
    if (/^\\[A-Za-z@]/.test(token)) return this.readCommand(token.replace(/[\\*]/g, ""), start);
    if (token === "{") this.openGroup(false);
    if (token === "\\\\") {
      this.consume(OPTIONS);
      return lineBreak(start);
    }
    const endsBlock = token === "}" ? this.groups.pop() : /^[\n&]/.test(token);
    return endsBlock ? paragraphBreak(start) : undefined;
  }

  private readMath(closer: RegExp, start: number, isInline: boolean): Piece | undefined {
    const from = this.position;
    const end = this.consume(closer);
    if (!end) this.position = this.source.length;
    if (!end || end[0] === "\n\n") return paragraphBreak(start);
    const tex = this.source.slice(from, end.index);
    return isInline ? formula(this.source, this.spanFrom(start), tex) : undefined;
  }

  private readCommand(name: string, start: number): Piece | undefined {
    if (name !== "verb") this.consume(OPTIONS);
    if (name === "begin" || name === "end") {
      this.readEnvironment(name);
      return paragraphBreak(start);
    }
    if (BLOCKS.has(name)) {
      if (name !== "item" && this.consume(/\{/y)) this.openGroup(true);
      return paragraphBreak(start);
    }
    if (name === "verb" || name === "lstinline" || NOUNS.has(name)) {
      const isDelimited =
        !NOUNS.has(name) && (name === "verb" || this.source[this.position] !== "{");
      const code = isDelimited
        ? this.consume(VERBATIM)?.[2]
        : this.takeArgument()?.replace(/\\(?=\W|_)/g, "");
      return noun(this.source, this.spanFrom(start), code ?? "");
    }
    if (name === "ruby" || name === "jruby") {
      const base = this.takeArgument() ?? "";
      this.takeArgument();
      return { ...this.spanFrom(start), text: base };
    }
    if (WITHOUT_PROSE.has(name)) this.skipArguments();
    else if (FIRST_ARGUMENT_IS_A_SETTING.has(name)) this.takeArgument();
    else this.consume(/[ \t]*/y);
    return undefined;
  }

  private readEnvironment(command: "begin" | "end"): void {
    const name = this.takeArgument() ?? "";
    const kind = name.replace("*", "");
    if (command === "end") {
      if (name === "document") this.position = this.source.length;
    } else if (SKIPPED_ENVIRONMENTS.has(kind)) {
      const end = this.source.indexOf(`\\end{${name}}`, this.position);
      this.position = end < 0 ? this.source.length : end;
    } else if (ENVIRONMENTS_WITH_SETTINGS.has(kind)) this.skipArguments();
    else this.consume(OPTIONS);
  }

  private openGroup(isBlock: boolean): void {
    checkNesting(this.groups.push(isBlock), "Markup");
  }

  private skipArguments(): void {
    do this.consume(OPTIONS);
    while (this.takeArgument() !== undefined);
  }

  /** The inside of the braces that open here. If they never close, it runs to a blank line. */
  private takeArgument(): string | undefined {
    if (!this.consume(/\{/y)) return undefined;
    const start = this.position;
    const marks = /\\.|[{}]|\n\n|$/g;
    for (let depth = 1; ;) {
      const mark = this.consume(marks)?.[0] ?? "";
      if (mark === "{") checkNesting(++depth, "Markup");
      if (mark === "}" && --depth === 0) return this.source.slice(start, this.position - 1);
      if (mark.trim() === "") return this.source.slice(start, (this.position -= mark.length));
    }
  }

  /** Moves past the next match of a global pattern, or past a sticky one that matches here. */
  private consume(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.source);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  private spanFrom(start: number): Span {
    return { start, end: this.position };
  }
}
