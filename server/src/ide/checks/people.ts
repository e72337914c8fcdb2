import { personOf } from "../../project/identity";
import type { Analysis, Statement } from "../../subjects/analysis";
import type { Subject } from "../../subjects/resolution";
import { HONORIFIC } from "../../subjects/roles";

/** Words for kin, and the endings of words for trades and ranks. */
const PERSON_NOUN =
  /(?:[父母兄姉弟妹夫妻娘孫王姫婦嬢客]|息子|親|先生|[先後]輩|上司|部下|同僚|少[年女]|[男女]性|[男女]の子|子(?:供|ども)|[友主老夫]人|[社部課係店校院館会隊班村町市]長|[店社駅職隊係]員|[教医技講漁猟]師|[医患記]者|^[男女彼]|^彼女)$/;
/** Each may well be a second word for someone who is named nearby, or include them. */
const VAGUE_NOUN =
  /^(?:自分|余|[吾我]輩|[こそあ]れ|[こそあ]の.*|誰|だれ|みんな|皆|.*(?:[一二三四]人|ふたり|たち|達|々|ら|の))$/;
/** Only people speak and think. */
const SPEAKING = /^(?:[言云思笑叫尋訊呟頷泣]|答え|考え|いいま|たずね|つぶや|うなず)/;
/** The dictionary lacks most foreign names, but one that did something to something is someone. */
const KATAKANA = /^[ァ-ヺー・]+$/;
const DOING = /を[^、。がは]*た$/;

export type PersonTest = (subject: Subject) => boolean;

/** Tells one person by the word, or by what the text has them do. */
export function personTestFor({ statements, mentions }: Analysis, source: string): PersonTest {
  const isDeed = ({ subject, predicate, clause, role }: Statement): boolean =>
    role !== "embedded" &&
    /[はが]/.test(source.charAt(subject.end)) &&
    (SPEAKING.test(source.slice(predicate.start, predicate.end)) ||
      (KATAKANA.test(subject.label) && DOING.test(source.slice(clause.start, clause.end))));
  const agents = statements.filter(isDeed).map(({ subject }) => subject);
  const named = mentions.filter(({ isPerson }) => isPerson);
  const known = new Set([...agents, ...named].map(({ label }) => label));
  // A novel asks tens of thousands of times, about a few thousand words.
  const verdicts = new Map<string, boolean>();
  const isPersonWord = (word: string): boolean => {
    const verdict =
      verdicts.get(word) ??
      (!VAGUE_NOUN.test(word) &&
        (known.has(word) || HONORIFIC.test(word) || PERSON_NOUN.test(word)));
    verdicts.set(word, verdict);
    return verdict;
  };
  return (subject) =>
    personOf(subject) === "first" ||
    (subject.kind === "text" && [subject.label, subject.entity ?? ""].some(isPersonWord));
}
