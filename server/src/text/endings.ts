// What the words on either side of a place say about whether a sentence ends there.

/** No test here looks further than this from the place. */
const REACH = 8;

const STOP = /[。．｡！？!?]|[ぁ-ヿ一-鿿]\.(?![a-z.])/;
const CLOSED = /(?:[。．｡！？!?」』｣…‥―—♪\p{Extended_Pictographic}]|[^\0-\x7f]\.)[)）\p{M}]*$/u;
const FINAL_FORM =
  /(?:[ただるすうねよわぞぜ]|[なした一-鿿]い|[だな]さい|[一-鿿][むぶつぐ]|ません|[のすう]か|かな)$/;
const FALSE_FINAL_FORM = /(?:ま[ただ]|ただ|あなた|[もそこど]う|という|いったい|[一二三四]つ)$/;
const OPEN_FORM = /(?:[、，､,をがにへはで]|[一-鿿][っのと])$/;
const FALSE_OPEN_FORM = /(?:こんにちは|こんばんは|はは|ないで|はじめに|おわりに|[最終]後に)$/;
const CONTINUATION = /^(?:[、。！？」』)]|と(?!ころ|ても|にかく|りあえず)|って|など|なんて)/;
const LIST_MARKER = /^\s*(?:[・●○■□◆◇▼★※①-⑳]|[-*+•#]+\s|[(（]?[\d０-９]{1,3}[.．)）](?![\d０-９]))/;
const SPEECH_BEFORE = /(?<=(?:^|[。！？」])\s{0,8}「[^「]{0,400}」)/my;

/** Whether a text has a mark that ends a sentence, in any spelling. */
export function hasStop(text: string): boolean {
  return STOP.test(text);
}

/** Whether a text ends in a mark that can end a sentence. */
export function endsClosed(text: string): boolean {
  return CLOSED.test(text.slice(-REACH));
}

/** Whether a line is punctuated as running text is, and as a heading or a list's item is not. */
export function isPunctuated(line: string): boolean {
  return hasStop(line) || endsClosed(line) || line.endsWith("、");
}

/** Whether a text ends in a form of a predicate that can end a sentence. */
export function endsInFinalForm(text: string): boolean {
  const tail = text.slice(-REACH);
  return FINAL_FORM.test(tail) && !FALSE_FINAL_FORM.test(tail);
}

/** Whether a text ends in a comma, a case particle or half a verb, which call for more. */
export function endsMidSentence(text: string): boolean {
  const tail = text.slice(-REACH);
  return OPEN_FORM.test(tail) && !FALSE_OPEN_FORM.test(tail);
}

/** Whether, by what follows it, a bracket or a ！ was not the end of its sentence. */
export function continuesSentence(next: string): boolean {
  return CONTINUATION.test(next);
}

export function startsWithParticle(next: string): boolean {
  return /^[はがをにのでもへ]/.test(next);
}

export function isListItem(line: string): boolean {
  return LIST_MARKER.test(line);
}

/** Whether a line that ends at `end` closes a speech that stands alone, and `next` starts afresh. */
export function endsSpeech(text: string, end: number, next: string): boolean {
  SPEECH_BEFORE.lastIndex = end;
  return SPEECH_BEFORE.test(text) && !continuesSentence(next) && !startsWithParticle(next);
}
