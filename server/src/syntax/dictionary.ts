// kuromoji's own loader copies each table twice, keeps its padding, and builds an array for every
// word. This one reads the same files in place, and hands them to the same lattice.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient, so not importable
/// <reference path="kuromoji-parts.d.ts" />
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import Kuromoji from "kuromoji/src/Tokenizer";
import ConnectionCosts from "kuromoji/src/dict/ConnectionCosts";
import UnknownDictionary from "kuromoji/src/dict/UnknownDictionary";
import ByteBuffer from "kuromoji/src/util/ByteBuffer";
import { Trie } from "./trie";

/** An entry is two connection ids, a cost, and the offset of its features. */
const ENTRY = { bytes: 10, featuresAt: 6 } as const;
/** A longer run of zeros than any inside a table. */
const PADDING = Buffer.alloc(1024);

type Read = (name: string) => Promise<Buffer>;

/** kuromoji's tokenizer over its `dict` folder. Rejects when a file is missing or damaged. */
export async function loadKuromoji(folder: string): Promise<Kuromoji> {
  const read: Read = (name) => inflate(join(folder, `${name}.dat.gz`));
  const [knownWords, base, check, costs, unknownWords] = await Promise.all([
    loadKnownWords(read),
    read("base"),
    read("check"),
    read("cc"),
    loadUnknownWords(read),
  ]);
  const connectionCosts = new ConnectionCosts(0, 0);
  connectionCosts.loadConnectionCosts(
    new Int16Array(costs.buffer, costs.byteOffset, costs.length / 2),
  );
  return new Kuromoji({
    trie: new Trie(integersOf(base), integersOf(check)),
    token_info_dictionary: knownWords,
    connection_costs: connectionCosts,
    unknown_dictionary: unknownWords,
  });
}

/** Stands in for kuromoji's `TokenInfoDictionary`. */
async function loadKnownWords(read: Read): Promise<object> {
  const [features, entries, homographs] = await Promise.all([
    read("tid_pos"),
    read("tid").then(withoutPadding),
    read("tid_map"),
  ]);
  const dictionary = new ByteBuffer(entries);
  return {
    dictionary,
    target_map: indexHomographs(integersOf(homographs), Math.ceil(entries.length / ENTRY.bytes)),
    getFeatures(entry: number): string {
      const start = dictionary.getInt(entry + ENTRY.featuresAt);
      return features.toString("utf8", start, features.indexOf(0, start));
    },
  };
}

/** Each word's entries. The table is a count, then for each word its number, a count and entries. */
function indexHomographs(table: Int32Array, entryCount: number): Record<number, Int32Array> {
  const starts = new Int32Array(entryCount);
  for (let left = table[0] ?? 0, cursor = 1; left > 0; left--) {
    starts[table[cursor] ?? 0] = cursor + 2;
    cursor += 2 + (table[cursor + 1] ?? 0);
  }
  return new Proxy(
    {},
    {
      get(_, word) {
        const start = starts[Number(word)] ?? 0;
        return table.subarray(start, start + (table[start - 1] ?? 0));
      },
    },
  );
}

async function loadUnknownWords(read: Read): Promise<UnknownDictionary> {
  const [entries, features, homographs, classes, otherClasses, rules] = await Promise.all([
    read("unk").then(withoutPadding),
    read("unk_pos").then(withoutPadding),
    read("unk_map").then(withoutPadding),
    read("unk_char"),
    read("unk_compat").then(integersOf),
    read("unk_invoke").then(withoutPadding),
  ]);
  const words = new UnknownDictionary();
  words.loadUnknownDictionaries(entries, features, homographs, classes, otherClasses, rules);
  return words;
}

async function inflate(path: string): Promise<Buffer> {
  const packed = await readFile(path);
  // gzip ends with the inflated size. A chunk with room to spare is filled once and never copied.
  return promisify(gunzip)(packed, { chunkSize: packed.readUInt32LE(packed.length - 4) + 1 });
}

/** A copy, so that the original can be freed. Some zeros stay, as the last entry may end in them. */
function withoutPadding(bytes: Buffer): Uint8Array {
  return new Uint8Array(bytes.subarray(0, bytes.indexOf(PADDING) + PADDING.length));
}

function integersOf(bytes: Buffer): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}
