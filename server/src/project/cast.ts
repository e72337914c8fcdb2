import { HONORIFIC } from "../subjects/roles";
import { normalizeCharacters } from "../text/characters";
import { verbatim } from "../text/prose";
import type { Character, Config } from "./config-schema";

/** As a word is spelt in prose, whichever way it was typed. */
function spell(word: string): string {
  return normalizeCharacters(verbatim(word)).text;
}

/** Every word that the parser must keep whole. */
export function namesIn({ cast, narrators }: Config): string[] {
  const words = [...cast.flatMap(wordsFor), ...narrators.map(({ name }) => spell(name))];
  return [...new Set(words)];
}

/** The character that a word names, with or without さん and its like. */
export function characterNamed(cast: readonly Character[], word: string): Character | undefined {
  const find = (wanted: string): Character | undefined =>
    cast.find((character) => wordsFor(character).includes(wanted));
  const spelt = spell(word);
  return find(spelt) ?? find(spelt.replace(HONORIFIC, ""));
}

const WORDS = new WeakMap<Character, string[]>();

/** A novel asks this tens of thousands of times. */
function wordsFor(character: Character): string[] {
  const words = WORDS.get(character) ?? [character.name, ...character.aliases].map(spell);
  WORDS.set(character, words);
  return words;
}
