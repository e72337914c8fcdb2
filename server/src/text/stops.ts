import { continuesSentence, endsInFinalForm, endsMidSentence, startsWithParticle } from "./endings";
import { checkNesting } from "./limits";

/** A place where a sentence ends. */
export interface Stop {
  readonly end: number;
  /** Whether it is inside brackets, and whether the outermost of them is a quotation mark. */
  readonly nested: boolean;
  readonly quoted: boolean;
}

export const OPENING_QUOTES = "「『";
export const CLOSING_QUOTES = "」』";

const OPENERS = `${OPENING_QUOTES}(`;
const CLOSERS = `${CLOSING_QUOTES})`;

/** Music notes, stars, hearts and emoji. `\p{Extended_Pictographic}` is slow, and includes ©. */
const ORNAMENT = String.raw`[\u2600-\u27bf\u2b50\u203c\u2049\u{1f1e6}-\u{1faff}]`;
const TRAIL = "[…‥―—─]";
const MARK = new RegExp(
  [
    "[「『(」』)]",
    // An ellipsis after a stop opens the next sentence, if one follows.
    `[。！？]+(?:${ORNAMENT}+[。！？]*|${TRAIL}+(?=\\s|$))?`,
    `(?:${TRAIL}|${ORNAMENT}|\\.{3}|・{3})(?:${TRAIL}|${ORNAMENT}|[.・]){0,200}`,
  ].join("|"),
  "gu",
);
/** A star between nouns only parts them, as ・ does. */
const ENDS_IN_ORNAMENT = new RegExp(`(?![★☆])${ORNAMENT}$`, "u");
const RESUMES_CLAUSE = /^(?:を|[がはにし](?![ぁ-ん])|の[でにかだは]|けど|から|です)/;
const CONTEXT_LENGTH = 6;

/** Every place where a sentence of a paragraph ends, those inside brackets too. */
export function* findStops(paragraph: string): Generator<Stop> {
  const open: { readonly kind: number; readonly startsSentence: boolean }[] = [];
  let sentenceStart = skipSpace(paragraph, 0);
  for (const { 0: mark, index } of paragraph.matchAll(MARK)) {
    if (OPENERS.includes(mark)) {
      open.push({ kind: OPENERS.indexOf(mark), startsSentence: index === sentenceStart });
      checkNesting(open.length, "Quotation");
      continue;
    }
    const end = index + mark.length;
    const before = paragraph.slice(Math.max(sentenceStart, index - CONTEXT_LENGTH), index);
    const next = paragraph.slice(end, end + CONTEXT_LENGTH);
    if (CLOSERS.includes(mark)) {
      // The ) of "1)" closes no quotation, but a 」 closes the ( of a smiley along with its own.
      const depth = open.findLastIndex(({ kind }) => kind === CLOSERS.indexOf(mark));
      const standsAlone = depth >= 0 && open.splice(depth)[0]?.startsSentence;
      if (!standsAlone || !bracketEnds(before, next)) continue;
    } else if (!markEnds(before, mark, next)) continue;
    const nested = open.length > 0;
    yield { end, nested, quoted: nested && open[0]?.kind !== OPENERS.indexOf("(") };
    if (!nested) sentenceStart = skipSpace(paragraph, end);
  }
  yield { end: paragraph.length, nested: false, quoted: false };
}

export function skipSpace(text: string, from: number): number {
  let offset = from;
  while (/\s/.test(text.charAt(offset))) offset++;
  return offset;
}

function bracketEnds(before: string, next: string): boolean {
  return (/[。！？]$/.test(before) || /^[「\s]/.test(next)) && !continuesSentence(next);
}

function markEnds(before: string, mark: string, next: string): boolean {
  if (mark.endsWith("。")) return next === "" || !CLOSERS.includes(next.charAt(0));
  if (/^[。！？]/.test(mark)) return !continuesSentence(next);
  return trailEnds(before, mark, next);
}

/** An ellipsis or a dash is as often a pause, and an emoji can stand for a noun. */
function trailEnds(before: string, mark: string, next: string): boolean {
  const isSpreadSyntax = mark.endsWith(".") && /^[!-~]/.test(next);
  if (isSpreadSyntax || continuesSentence(next)) return false;
  if (endsInFinalForm(before)) return !RESUMES_CLAUSE.test(next);
  return (
    ENDS_IN_ORNAMENT.test(mark) &&
    /[ぁ-ん]/.test(before) &&
    !endsMidSentence(before) &&
    !/[のとも]$/.test(before) &&
    !startsWithParticle(next)
  );
}
