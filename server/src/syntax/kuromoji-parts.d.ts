// The parts of kuromoji that its entry point hides, as far as `dictionary.ts` uses them.

declare module "kuromoji/src/Tokenizer" {
  import type { IpadicFeatures } from "kuromoji";

  export default class Tokenizer {
    constructor(dictionaries: {
      trie: object;
      token_info_dictionary: object;
      connection_costs: object;
      unknown_dictionary: object;
    });
    tokenize(text: string): IpadicFeatures[];
  }
}

declare module "kuromoji/src/dict/ConnectionCosts" {
  export default class ConnectionCosts {
    constructor(rows: number, columns: number);
    loadConnectionCosts(costs: Int16Array): void;
  }
}

declare module "kuromoji/src/dict/UnknownDictionary" {
  export default class UnknownDictionary {
    loadUnknownDictionaries(...files: ArrayBufferView[]): void;
  }
}

declare module "kuromoji/src/util/ByteBuffer" {
  export default class ByteBuffer {
    constructor(bytes: Uint8Array);
    getInt(offset: number): number;
  }
}
