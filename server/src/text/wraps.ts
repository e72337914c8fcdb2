import { type Column, findColumn, type LinePair, MAX_WRAPPED_LENGTH } from "./columns";
import {
  endsClosed,
  endsInFinalForm,
  endsSpeech,
  hasStop,
  isListItem,
  isPunctuated,
} from "./endings";
import { type Prose, type Replacement, rewrite } from "./prose";
import { partsSpeakers } from "./speaker-labels";

interface Line extends LinePair {
  readonly above: string;
  /** The offset of its line feed. */
  readonly end: number;
}

const INDENT = /^[ \t\u3000]*/;
const CANNOT_START_LINE = /^(?:[、。，．]|を[^、]|っ[たて]。)/;
const STARTS_WITH_WORD = /^[ぁ-ヿ一-鿿ｦ-ﾝ]/;
const HALF_A_VERB = /[一-鿿]っ\n[たて]/;
const MIN_LONE_WRAP_LENGTH = 14;

/**
 * Joins the lines of plain text that a hard wrap has broken. Any other line stays a paragraph of its
 * own: a heading, an item of a list, a line of chat.
 */
export function unwrap(prose: Prose): Prose {
  const blocks = splitBlocks(prose.text);
  const documentColumn = findColumn(blocks.flat());
  return rewrite(
    prose,
    blocks.flatMap((block) => joinBlock(prose.text, block, documentColumn ?? findColumn(block))),
  );
}

/** Runs of lines between blank ones. A line too long to be wrapped ends a block too. */
function splitBlocks(source: string): Line[][] {
  const texts = source.split("\n");
  const blocks: Line[][] = [];
  let block: Line[] = [];
  let end = -1;
  for (const [index, text] of texts.entries()) {
    end += text.length + 1;
    if (text.trim() === "") continue;
    const next = texts[index + 1] ?? "";
    const below = next.trim() === "" ? "" : next;
    block.push({ above: texts[index - 1] ?? "", text, below, end });
    if (below === "" || text.length > MAX_WRAPPED_LENGTH) {
      blocks.push(block);
      block = [];
    }
  }
  return blocks;
}

function joinBlock(source: string, block: readonly Line[], column?: Column): Replacement[] {
  const joints: Replacement[] = [];
  // Going upwards tells whether the lines that follow close a sentence, as those of a list do not.
  let closesBelow = false;
  for (const line of block.toReversed()) {
    const shortfall = column?.shortfall(line.text);
    const isFull: boolean = shortfall !== undefined && (closesBelow || hasStop(line.text));
    const joins: boolean = (isFull || isLoneWrap(line)) && !startsParagraph(source, line);
    if (joins) joints.push(joint(line, shortfall ?? 0));
    closesBelow = joins || isPunctuated(line.text.trimEnd());
  }
  return joints.reverse();
}

/** A break that is plainly inside a sentence, even with no column to go by. */
function isLoneWrap({ above, text, below }: Line): boolean {
  if (endsClosed(text.trimEnd())) return false;
  if (CANNOT_START_LINE.test(below)) return true;
  if (HALF_A_VERB.test(`${text.slice(-2)}\n${below.charAt(0)}`)) return true;
  if (text.length < below.length || text.length > MAX_WRAPPED_LENGTH) return false;

  // One who writes stops would have put one here, had the sentence ended.
  const isWrapped =
    (text.length >= MIN_LONE_WRAP_LENGTH && hasStop(text)) ||
    (text.length === above.length && hasStop(above));
  return isWrapped && !endsInFinalForm(text) && STARTS_WITH_WORD.test(below) && hasStop(below);
}

function startsParagraph(source: string, { text, below, end }: Line): boolean {
  if (below === "" || endsSpeech(source, end, below) || partsSpeakers(text, below)) return true;
  // A wrap can also fall before the ・ of a name or the + of a sum.
  if (isListItem(below)) return isListItem(text) || endsClosed(text) || endsInFinalForm(text);
  const indent = indentOf(below);
  if (indent === "" || indent === " ") {
    return isListItem(text) && endsInFinalForm(text) && !/^[ぁ-ん、。]/.test(below);
  }
  return endsClosed(text) || (indent.length > indentOf(text).length && !isListItem(text));
}

function joint({ text, below, end }: Line, shortfall: number): Replacement {
  // One space is part of the text. A wrap short of the column stands for one between Latin words.
  const indent = indentOf(below);
  const isOwnSpace = indent === " " && indentOf(text) === "";
  const partsWords = shortfall > 1 && /[\w,.]$/.test(text) && /^\s*\w/.test(below);
  return { start: end, end: end + 1 + indent.length, text: isOwnSpace || partsWords ? " " : "" };
}

function indentOf(line: string): string {
  return INDENT.exec(line)?.[0] ?? "";
}
