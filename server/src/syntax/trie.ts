import { at } from "../support/arrays";

/** A word's spelling and its number, under the names that kuromoji's lattice reads. */
interface Match {
  readonly k: string;
  readonly v: number;
}

const ROOT = 0;
const END_OF_WORD = 0;
const NOWHERE = -1;

/**
 * kuromoji's double array, whose edges are UTF-8 bytes. Its own search encodes the whole rest of the
 * sentence at each character, which is most of the time that tokenizing takes.
 */
export class Trie {
  constructor(
    private readonly base: Int32Array,
    private readonly check: Int32Array,
  ) {}

  /** The words that a text starts with, shortest first. No word has a surrogate. */
  commonPrefixSearch(text: string): Match[] {
    const matches: Match[] = [];
    let node = ROOT;
    for (let length = 1; length <= text.length && node !== NOWHERE; length++) {
      node = this.followCharacter(node, text.charCodeAt(length - 1));
      const leaf = this.follow(node, END_OF_WORD);
      if (leaf !== NOWHERE) matches.push({ k: text.slice(0, length), v: -at(this.base, leaf) - 1 });
    }
    return matches;
  }

  private followCharacter(node: number, code: number): number {
    if (code < 0x80) return this.follow(node, code);
    const beforeLastByte =
      code < 0x800
        ? this.follow(node, 0xc0 | (code >> 6))
        : this.follow(this.follow(node, 0xe0 | (code >> 12)), 0x80 | ((code >> 6) & 0x3f));
    return this.follow(beforeLastByte, 0x80 | (code & 0x3f));
  }

  private follow(node: number, byte: number): number {
    if (node === NOWHERE) return NOWHERE;
    const child = (this.base[node] ?? 0) + byte;
    return this.check[child] === node ? child : NOWHERE;
  }
}
