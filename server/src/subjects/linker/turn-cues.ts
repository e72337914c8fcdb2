import { at, maxBy, range } from "../../support/arrays";
import { hashText } from "../../support/hash";
import { label, mix } from "../../syntax/features";
import type { Span } from "../../text/span";
import type { DiscoursePhrase } from "../discourse";
import type { Belief } from "../entities";
import type { Referent } from "../referents";
import { level, type Survey } from "./survey";

/** Hashes of one fact about a referent, from the broadest to the most particular. */
export type Cue = readonly number[];

/** A quotation, and what it and the narration beside it say of each referent. */
export interface Turn extends Span {
  readonly number: number;
  /** Whether it has です or ます, which a speaker tends to keep to. */
  readonly isPolite: boolean;
  /** Its sentence-final particles, which tell of a speaker's sex and age: わ, ぜ, かしら. */
  readonly particles: readonly number[];
  readonly cues: ReadonlyMap<Referent, readonly Cue[]>;
}

/** How many phrases of narration are read on each side. */
const REACH = 14;
const SPEAKING = new Set(
  `言う いう 云う 申す おっしゃる 答える こたえる 尋ねる たずねる 訊く きく 問う 叫ぶ さけぶ 怒鳴る どなる
  呟く つぶやく 囁く ささやく 話す 続ける 呼ぶ 告げる 返事 声`.split(/\s+/),
);
/** What opens a tag: と言った, そう言って. */
const QUOTING = new Set(["と", "って", "そう", "こう"]);
const POLITE = new Set(["です", "ます", "くださる", "下さる"]);

/** The quotations in order. */
export function turnsOf(survey: Survey): Turn[] {
  const spans = new Map<number, Span>();
  for (const [index, { turn }] of survey.discourse.entries()) {
    if (turn > 0) spans.set(turn, { start: spans.get(turn)?.start ?? index, end: index + 1 });
  }
  const beliefs = new Map(survey.beliefs.map((belief) => [belief.predicate, belief]));
  return [...spans].map(([number, span]) => {
    const cues = new Map<Referent, Cue[]>();
    const note = (phrase: number, group: number, values: number[]): void => {
      const referent = survey.mentioned[phrase];
      if (referent) cues.set(referent, [...(cues.get(referent) ?? []), label(group, values)]);
    };
    for (const index of range(span.start, span.end)) {
      const { tail, isBare } = at(survey.phrases, index);
      note(index, 0, [Number(isBare), mix(tail, Number(index === span.start))]);
    }
    for (const step of [-1, 1] as const) readNarration(survey, beliefs, span, step, note);
    const isPolite = survey.discourse.slice(span.start, span.end).some((it) => says(it, POLITE));
    return { ...span, number, isPolite, particles: particlesIn(survey, span), cues };
  });
}

function says({ phrase }: DiscoursePhrase, lemmas: ReadonlySet<string>): boolean {
  return phrase.morphemes.some(({ lemma }) => lemmas.has(lemma));
}

function particlesIn({ discourse }: Survey, { start, end }: Span): number[] {
  const particles = new Set<number>();
  for (const { phrase } of discourse.slice(start, end)) {
    for (const { lemma, detail } of phrase.morphemes) {
      if (detail === "終助詞") particles.add(hashText(lemma));
    }
  }
  return [...particles];
}

/** Notes the nouns of the sentence on one side of a quotation, and its predicates' subjects. */
function readNarration(
  { discourse, phrases }: Survey,
  beliefs: ReadonlyMap<number, Belief>,
  { start, end }: Span,
  step: -1 | 1,
  note: (phrase: number, group: number, values: number[]) => void,
): void {
  const edge = step < 0 ? start : end - 1;
  const next = discourse[edge + step];
  if (next?.turn !== 0) return;
  const own = range(1, REACH + 1)
    .map((distance) => edge + step * distance)
    .filter((index) => discourse[index]?.sentence === next.sentence);
  const cut = own.findIndex((index) => at(discourse, index).turn !== 0);
  const narration = cut < 0 ? own : own.slice(0, cut);

  // Narration that stands between two quotations may be the tag of the other one.
  const isBetween = (discourse[edge + step * (narration.length + 1)]?.turn ?? 0) > 0;
  const isJoined = next.sentence === at(discourse, edge).sentence;
  const first = Math.min(...narration);
  const isTag = isJoined || QUOTING.has(at(at(discourse, first).phrase.morphemes, 0).surface);
  const isSpeech = narration.some((index) => says(at(discourse, index), SPEAKING));
  const sort = mix(step, 2 * Number(isTag) + Number(isSpeech));
  const setting = mix(sort, Number(isJoined) * 2 + Number(isBetween) + 4 * Number(cut >= 0));
  const opening = mix(step, at(phrases, first).lemma);
  const closing = mix(step, at(phrases, Math.max(...narration)).lemma);
  const link = mix(step, phrases[first - 1]?.tail ?? 0);

  let [subjects, predicates] = [0, 0];
  for (const index of narration) {
    const { tail, lemma, isSubject } = at(phrases, index);
    const broad = isSubject ? Math.min(subjects, 1) : mix(tail, 2);
    const settings = [sort, setting, step, opening, closing, link];
    note(index, 1, [...settings.map((it) => mix(it, broad)), mix(setting, tail)]);
    subjects += Number(isSubject);

    const subject = maxBy(beliefs.get(index)?.entities ?? [], (it) => it.omitted + it.stated);
    if (typeof subject?.candidate !== "number") continue;
    const sureness = mix(level(subject.omitted + subject.stated), Math.min(predicates++, 2));
    note(subject.candidate, 2, [
      mix(sort, sureness),
      mix(setting, sureness),
      mix(step, lemma),
      mix(step, tail),
    ]);
  }
}
