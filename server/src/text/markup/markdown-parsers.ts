import {
  type InlineParser,
  type LeafBlock,
  type MarkdownConfig,
  parser,
  Strikethrough,
  Table,
  TaskList,
} from "@lezer/markdown";
import { checkNesting } from "../limits";

/** Inline parsing is quadratic, so lines and paragraphs longer than this are parsed in parts. */
export const PART_LENGTH = 2000;

const LIMITS: MarkdownConfig = {
  parseBlock: [
    {
      name: "Limits",
      before: "LinkReference",
      parse(context) {
        checkNesting(context.depth, "Markup");
        return false;
      },
      endLeaf: (_context, _line, leaf) =>
        leaf.content.length >= PART_LENGTH &&
        !isTable(leaf) &&
        (leaf.content.endsWith("。") || leaf.content.length >= 3 * PART_LENGTH),
    },
  ],
};

/** What site generators add. A `Directive` gives no prose. */
const COMMON: MarkdownConfig = {
  defineNodes: ["Directive", "Formula", "BareURL"],
  parseInline: [
    inline("Directive", "[", /\[\^[^\]\s]{1,100}\]|\[![A-Z]{1,20}\]/y),
    inline(
      "Directive",
      "{",
      /\{[#.:][^{}\n]*\}|\{%[^{}]*%\}|\{\{[<%][^{}]*\}\}|\{\/\*[^{}]*\*\/\}/y,
    ),
    inline("Directive", "{", /(?<=^|\n)\{\{[^{}]*\}\}(?=\n|$)/y),
    inline("Directive", ":", /(?<=^|\n):{3}.*/y),
    inline("Directive", "$", /\$\$[^$]+\$\$/y),
    inline("Formula", "$", /\$(?!\s)[ -#%-~]{1,200}(?<!\s)\$(?!\d)/y),
    inline(
      "BareURL",
      "h",
      /https?:\/\/[!#-'+-;=?-Z^_a-z~]+(?:(?<=[/=#])(?![ぁ-ん])[^\s、。()（）「」<>[\]]+)?/y,
    ),
  ],
};

/** Braces nest twice in `style={{ color }}`. */
const EXPRESSION = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;

/** MDX has no indented code and no raw HTML: its tags are JSX, and Markdown goes on inside them. */
const JSX: MarkdownConfig = {
  remove: ["IndentedCode", "HTMLBlock"],
  defineNodes: ["Expression"],
  parseInline: [
    inline(
      "HTMLTag",
      "<",
      new RegExp(
        `</?(?:[A-Za-z][\\w.-]*(?:\\s(?:[^<>{}"']|"[^"]*"|'[^']*'|${EXPRESSION})*)?)?/?>`,
        "y",
      ),
    ),
    inline("Expression", "{", new RegExp(EXPRESSION, "y")),
  ],
};

export const markdownParser = parser.configure([Table, TaskList, Strikethrough, COMMON, LIMITS]);
export const mdxParser = markdownParser.configure(JSX);

/** Makes a node of each match of a sticky pattern that starts with the given character. */
function inline(node: string, first: string, pattern: RegExp): InlineParser {
  const code = first.charCodeAt(0);
  return {
    name: node + pattern.source,
    before: "Escape",
    parse(context, next, start) {
      if (next !== code) return -1;
      pattern.lastIndex = start - context.offset;
      const match = pattern.exec(context.text);
      return match ? context.addElement(context.elt(node, start, start + match[0].length)) : -1;
    },
  };
}

/** A table's cells are parsed one by one, so it may be of any length. */
function isTable({ parsers }: LeafBlock): boolean {
  return parsers.some((leafParser) => "rows" in leafParser && Array.isArray(leafParser.rows));
}
