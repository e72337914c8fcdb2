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
const SPOKEN = /？|(?:[かねよわぞぜさな]|んです|けど|ください)(?:[。！…」 \u3000]|$)/;
const MIN_SPOKEN_SHARE = 0.25;
/** How many turns on each side are searched for the listener. */
const LISTENER_REACH = 2;
const ONE_QUOTATION = /^「(?:[^「」]|「[^「」]*」)*」$/;
const NAMES_NOBODY = /^(?:|[QA]|質問|回答|問|答|私|僕|俺|自分|聞き手|ナレーション)$/;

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

/** Someone speaks again after another has, and it sounds like speech. */
function isConversation(turns: readonly Turn[]): boolean {
  const names = turns.map(({ label }) => label.name);
  const voices = new Set(names).size;
  const changes = names.filter((name, index) => name !== names[index - 1]).length;
  const spoken = turns.filter(({ words }) => SPOKEN.test(words)).length;
  // Subtitles have spaces for commas, and then nearly every line seems to have a new speaker.
  const isPaused =
    turns.some(({ label }) => label.notation === "space") && voices ** 2 > 2 * turns.length;
  return voices < changes && spoken >= MIN_SPOKEN_SHARE * turns.length && !isPaused;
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
