import { at } from "../support/arrays";
import type { Discourse, DiscoursePhrase } from "./discourse";
import { VIEWPOINTS } from "./viewpoints";

/** Whoever speaks a quotation or the narration, and whoever is spoken to. */
export const PARTIES = ["author", "reader"] as const;
export type Party = (typeof PARTIES)[number];

export const KINDS = ["noun", "pronoun", ...PARTIES] as const;

/** Mentions that are taken for one entity without asking the linker. */
export interface Referent {
  /** Its place in the list of referents. */
  readonly id: number;
  readonly kind: (typeof KINDS)[number];
  /** Its phrases, in order. Only a party can have none. */
  readonly mentions: readonly number[];
}

export interface Referents {
  readonly all: readonly Referent[];
  /** By phrase. */
  readonly mentioned: readonly (Referent | undefined)[];
  /** By turn. */
  readonly parties: readonly Readonly<Record<Party, Referent>>[];
}

/** Nouns that mean little without the word before them: その人, 書くこと. */
export const NEEDS_MODIFIER = /^(?:こと|事|もの|物|者|方|かた|ほう|人|ひと|子|ところ|やつ|の)$/;
/** Words that stand for something else each time. */
const POINTING =
  /^(?:[こそあど][れこ]|[こそあ]ちら|何|なに|誰|だれ|一つ|ひとつ|1つ|一種|中|間|時|とき)$/;
/** Listed under a person, but not for one speaker or one listener. */
const NOT_A_PARTY = /^(?:自分|我々|われわれ|皆様|皆さん|みなさん|お客様)$/;
const PARTY_OF_VIEWPOINT: Readonly<Record<string, Party>> = {
  firstPerson: "author",
  secondPerson: "reader",
};

interface Draft extends Referent {
  readonly mentions: number[];
}

/** Groups mentions by name. 私 and あなた go to the parties of the turn in which they stand. */
export function findReferents(discourse: Discourse): Referents {
  const all: Draft[] = [];
  const add = (kind: Referent["kind"]): Draft => {
    all.push({ id: all.length, kind, mentions: [] });
    return at(all, all.length - 1);
  };
  const turns = discourse.reduce((last, { turn }) => Math.max(last, turn), 0);
  const parties = Array.from({ length: turns + 1 }, () => ({
    author: add("author"),
    reader: add("reader"),
  }));

  const byName = new Map<string, Draft>();
  const mentioned = discourse.map((own, index) => {
    if (!own.mention) return undefined;
    const { name } = own.mention;
    const isPronoun = own.mention.isPronoun || name === "自分";
    const party = partyIn(own);
    let referent = party && at(parties, own.turn)[party];
    // 私 and 俺 in one turn are two people, as in a chat that has no quotation marks.
    const first = referent?.mentions[0];
    if (first !== undefined && at(discourse, first).mention?.name !== name) referent = undefined;

    if (!referent) {
      const key = isPronoun && own.mention.person !== "third" ? `${own.turn} ${name}` : name;
      const recurs = !standsAlone(own);
      referent = (recurs && byName.get(key)) || add(isPronoun ? "pronoun" : "noun");
      if (recurs) byName.set(key, referent);
    }
    referent.mentions.push(index);
    return referent;
  });
  return { all, mentioned, parties };
}

/** Whether the same word elsewhere may well be something else, as 会社 may after Xは会社だ. */
function standsAlone({ mention, isPredicate }: DiscoursePhrase): boolean {
  const { name = "", person } = mention ?? {};
  return NEEDS_MODIFIER.test(name) || POINTING.test(name) || (isPredicate && !person);
}

/** The party that a word such as 私 or あなた stands for. */
export function partyIn({ phrase, mention }: DiscoursePhrase): Party | undefined {
  const { surface, start } = at(phrase.morphemes, mention?.head ?? 0);
  if (start !== mention?.start || NOT_A_PARTY.test(surface)) return undefined;
  return PARTY_OF_VIEWPOINT[VIEWPOINTS.get(surface) ?? ""];
}
