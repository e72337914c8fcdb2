import { at } from "../support/arrays";
import { InputError } from "../text/errors";
import type { Span } from "../text/span";

/** A JUMAN word. */
export interface KnpMorpheme {
  readonly surface: string;
  readonly pos: string;
  readonly detail: string;
  readonly form: string;
}

/** A `<rel>` tag: an argument, a coreferent or the like. */
export interface Relation {
  /** A case such as ガ, or `=` for coreference. */
  readonly type: string;
  /** The words referred to, or an exophor such as 著者. */
  readonly target: string;
  /** How it goes with the one before: `AND`, `OR` or `？`. */
  readonly mode?: string;
  /** Where those words are; an exophor is nowhere. */
  readonly address?: { readonly tree: string; readonly phrase: number };
}

/** One content word and its function words. The span is into the document's text. */
export interface BasePhrase extends Span {
  /** The index of a base phrase in the same tree, or -1. */
  readonly head: number;
  readonly morphemes: readonly KnpMorpheme[];
  readonly relations: readonly Relation[];
  /** Its whole line, which may hold other tags. */
  readonly line: string;
}

export interface Bunsetsu extends Span {
  /** The index of a bunsetsu in the same tree, or -1. */
  readonly head: number;
  readonly phrases: readonly BasePhrase[];
}

/** An S-ID block: a sentence without its parentheses, or one of those parentheses. */
export interface KnpTree {
  readonly id: string;
  /** The index of the document's sentence that holds it. */
  readonly sentence: number;
  readonly bunsetsu: readonly Bunsetsu[];
}

export interface KnpDocument {
  readonly id: string;
  /** Parentheses are back in place, and a sentence with no final 。！？ ends its line. */
  readonly text: string;
  readonly sentences: readonly Span[];
  readonly trees: readonly KnpTree[];
}

/** A base phrase while it is being read; laying out the text fills in its span. */
interface DraftPhrase extends BasePhrase {
  start: number;
  end: number;
  readonly morphemes: KnpMorpheme[];
}

interface Block {
  readonly header: string;
  readonly bunsetsu: { readonly head: number; readonly phrases: DraftPhrase[] }[];
}

interface Character {
  readonly text: string;
  readonly phrase?: DraftPhrase;
}

const HEADER = "# S-ID:";
const DEPENDENCY = /^([*+]) (-?\d+)[DPIA]/;
const PARENTHESIS = /括弧始:(\S) 括弧終:(\S) 括弧位置:(\d+)/;

/** Throws an `InputError` that names a line which is not KNP. */
export function parseKnp(id: string, source: string): KnpDocument {
  const sentences: Character[][] = [];
  const blocks = readBlocks(source).map((block) => {
    addCharacters(block, sentences);
    return { ...block, sentence: sentences.length - 1 };
  });
  const layout = layOut(sentences);
  const trees = blocks.map(({ header, sentence, bunsetsu }) => ({
    id: at(header.slice(HEADER.length).split(" "), 0),
    sentence,
    bunsetsu: bunsetsu.map(({ head, phrases }) => ({
      start: at(phrases, 0).start,
      end: last(phrases).end,
      head,
      phrases,
    })),
  }));
  return { id, ...layout, trees };
}

/** A base phrase's own words, without any parenthesis that its span encloses. */
export function surfaceOf({ morphemes }: BasePhrase): string {
  return morphemes.map(({ surface }) => surface).join("");
}

function readBlocks(source: string): Block[] {
  const blocks: Block[] = [];
  for (const [index, line] of source.split(/\r\n?|\n/).entries()) {
    try {
      readLine(line.trimEnd(), blocks);
    } catch (cause) {
      throw new InputError(`Line ${index + 1} is not KNP, or is out of place.`, { cause });
    }
  }
  if (!source.trimEnd().endsWith("EOS")) throw new InputError("The file does not end with EOS.");
  return blocks;
}

/** Throws when what a line belongs to has not begun, or when it has too few fields. */
function readLine(line: string, blocks: Block[]): void {
  if (line === "" || line === "EOS") return;
  if (line.startsWith(HEADER)) {
    blocks.push({ header: line, bunsetsu: [] });
    return;
  }
  const { bunsetsu } = last(blocks);
  const [, marker, head] = DEPENDENCY.exec(line) ?? [];
  if (marker === "*") bunsetsu.push({ head: Number(head), phrases: [] });
  else if (marker === "+") last(bunsetsu).phrases.push(readPhrase(line, Number(head)));
  else last(last(bunsetsu).phrases).morphemes.push(readMorpheme(line));
}

function readPhrase(line: string, head: number): DraftPhrase {
  const relations = Array.from(line.matchAll(/<rel .*?\/>/g), ([tag]): Relation => {
    const attributes = new Map(Array.from(tag.matchAll(/(\w+)="([^"]*)"/g), ([, k, v]) => [k, v]));
    const [tree, mode] = [attributes.get("sid"), attributes.get("mode")];
    return {
      type: attributes.get("type")?.normalize() ?? "",
      target: attributes.get("target") ?? "",
      ...(mode ? { mode } : {}),
      ...(tree ? { address: { tree, phrase: Number(attributes.get("id")) } } : {}),
    };
  });
  return { start: 0, end: 0, head, morphemes: [], relations, line };
}

function readMorpheme(line: string): KnpMorpheme {
  const fields = line.split(" ");
  return {
    surface: at(fields, 0).replaceAll("␣", " "),
    pos: at(fields, 3),
    detail: at(fields, 5),
    form: at(fields, 9),
  };
}

/** Starts a new sentence, or puts a parenthesis back into the last one. */
function addCharacters({ header, bunsetsu }: Block, sentences: Character[][]): void {
  const characters = bunsetsu
    .flatMap(({ phrases }) => phrases)
    .flatMap((phrase) => Array.from(surfaceOf(phrase), (text) => ({ text, phrase })));
  const [, open, close, position] = PARENTHESIS.exec(header) ?? [];
  const host = sentences.at(-1);
  if (host && open && close) {
    host.splice(Number(position), 0, { text: open }, ...characters, { text: close });
  } else {
    sentences.push(characters);
  }
}

function layOut(sentences: readonly Character[][]): Pick<KnpDocument, "text" | "sentences"> {
  let text = "";
  const spans = sentences.map((characters) => {
    const start = text.length;
    for (const { text: character, phrase } of characters) {
      if (phrase?.end === 0) phrase.start = text.length;
      text += character;
      if (phrase) phrase.end = text.length;
    }
    const end = text.length;
    if (end > start && !"。！？".includes(last(characters).text)) text += "\n";
    return { start, end };
  });
  return { text, sentences: spans };
}

function last<T>(items: readonly T[]): T {
  return at(items, items.length - 1);
}
