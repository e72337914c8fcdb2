import { at, groupBy, maxBy } from "../support/arrays";
import { type Prose, type Replacement, rewrite } from "./prose";
import { type Sentence, splitSentences } from "./sentences";
import type { Span } from "./span";
import { type SpeakerLabel, speakerLabelOf } from "./speaker-labels";

/** The names that a transcript gives to a turn's speaker and listener. */
export interface PartyNames {
  readonly author: string | undefined;
  readonly reader: string | undefined;
}

export interface SpokenSentence extends Sentence {
  readonly parties?: PartyNames;
}

/** A labelled paragraph. */
interface Turn extends Span {
  readonly label: SpeakerLabel;
  readonly words: string;
  /** How many paragraphs come before it. */
  readonly paragraph: number;
}

/** More unlabelled paragraphs than this end a transcript. */
const MAX_GAP = 5;
/** Questions and the endings of speech, which tell a conversation from a table or a glossary. */
const SPOKEN = /？|(?:[かねよわぞぜさな]|んです|けど)(?:[。！…」 \u3000]|$)/;
const QUESTION = /？|(?:か|っけ)(?:[。」]|$)/;
const MIN_SPOKEN_SHARE = 0.2;
/** How many turns on each side are searched for the listener. */
const LISTENER_REACH = 2;
const ONE_QUOTATION = /^「(?:[^「」]|「[^「」]*」)*」$/;
const NAMES_NOBODY = /^(?:|[QA]|ご?質問|回答|お?答え?|問|私|僕|俺|自分|聞き手|ナレーション)$/;

/**
 * Splits prose into sentences, with each turn of a transcript as a quotation: 田中:はい becomes 「はい」.
 * The network has met far more dialogue in that form, and the label says for certain who speaks.
 */
export function splitWithTurns(plain: Prose): { prose: Prose; sentences: SpokenSentence[] } {
  const transcripts = runsOf(plain.text).filter(isConversation);
  const prose = rewrite(plain, transcripts.flat().flatMap(quote));
  const sentences = splitSentences(prose.text);
  if (transcripts.length === 0) return { prose, sentences };

  const partiesIn = new Map(
    transcripts.flatMap((turns) =>
      turns.map(({ paragraph }, index) => [paragraph, partiesOf(turns, index)] as const),
    ),
  );
  let [paragraph, position] = [0, 0];
  const spoken = sentences.map((sentence): SpokenSentence => {
    paragraph += prose.text.slice(position, sentence.start).split("\n").length - 1;
    position = sentence.end;
    const parties = partiesIn.get(paragraph);
    return parties ? { ...sentence, parties } : sentence;
  });
  return { prose, sentences: spoken };
}

/** Labelled paragraphs that lie close together. */
function runsOf(text: string): Turn[][] {
  const runs: Turn[][] = [];
  let [start, gap] = [0, Infinity];
  for (const [paragraph, whole] of text.split("\n").entries()) {
    const line = whole.trimEnd();
    const label = speakerLabelOf(line);
    if (label) {
      if (gap > MAX_GAP) runs.push([]);
      const words = line.slice(label.length);
      at(runs, runs.length - 1).push({ start, end: start + line.length, label, words, paragraph });
      gap = 0;
    } else if (line !== "") gap++;
    start += whole.length + 1;
  }
  return runs.map(inOneNotation);
}

/** The turns in the commonest notation, and the interviewer's. A heading may be in another. */
function inOneNotation(run: readonly Turn[]): Turn[] {
  const named = run.filter(({ label }) => label.notation !== "dash");
  const byNotation = groupBy(named, ({ label }) => label.notation);
  const [commonest] = maxBy(byNotation, ([, turns]) => turns.length) ?? [];
  return run.filter(({ label }) => label.notation === "dash" || label.notation === commonest);
}

/** Someone named speaks again after another has, a question is answered, and it sounds like speech. */
function isConversation(turns: readonly Turn[]): boolean {
  const handovers = turns.filter(({ label }, index) => label.name !== turns[index + 1]?.label.name);
  const names = handovers.map(({ label }) => label.name).filter((name) => name !== "");
  const voices = new Set(names).size;
  // Subtitles have spaces for commas, and then nearly every line seems to have a new speaker.
  const hasSpaces = turns.some(({ label }) => label.notation === "space");
  if (hasSpaces && voices ** 2 > 2 * turns.length) return false;
  return (
    voices < names.length &&
    handovers.slice(0, -1).some(({ words }) => QUESTION.test(words)) &&
    turns.filter(({ words }) => SPOKEN.test(words)).length >= MIN_SPOKEN_SHARE * turns.length
  );
}

function quote({ start, end, label, words }: Turn): Replacement[] {
  const opening = { start, end: start + label.length };
  if (ONE_QUOTATION.test(words)) return [{ ...opening, text: "" }];
  return [
    { ...opening, text: "「" },
    { start: end, end, text: "」" },
  ];
}

/** The listener is named only when no third voice is near. */
function partiesOf(turns: readonly Turn[], index: number): PartyNames {
  const { name } = at(turns, index).label;
  const near = turns.slice(Math.max(0, index - LISTENER_REACH), index + LISTENER_REACH + 1);
  const [other, third] = new Set(near.map(({ label }) => label.name).filter((it) => it !== name));
  return { author: asName(name), reader: third === undefined ? asName(other) : undefined };
}

function asName(label = ""): string | undefined {
  return NAMES_NOBODY.test(label) ? undefined : label;
}
