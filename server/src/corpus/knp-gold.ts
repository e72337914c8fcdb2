import type { Exophor } from "../subjects/candidates";
import type { GoldDocument, GoldPredicate, Offsets } from "./gold";
import type { BasePhrase, KnpDocument, KnpMorpheme, KnpTree, Relation } from "./knp";

/** A base phrase that knows its place in the document. */
export interface Mention extends BasePhrase {
  readonly tree: KnpTree;
  readonly index: number;
  readonly endsBunsetsu: boolean;
}

/** A mention, or an exophor's name such as 著者 or 不特定:人１. */
export type Referent = Mention | string;

const EXOPHORS = new Map<string, Exophor>([
  ["著者", "author"],
  ["読者", "reader"],
  ["不特定:人", "someone"],
  ["不特定:物", "something"],
  ["不特定:状況", "something"],
]);
const VERBAL = [
  "動詞",
  "形容詞",
  "判定詞",
  "動詞性接尾辞",
  "形容詞性述語接尾辞",
  "形容詞性名詞接尾辞",
];
const TRAILING = ["助詞", "特殊", "助動詞", "形式名詞"];
const NOUN_PARTICLES = ["が", "を", "の", "で", "は"];

export function toGold({ id, text, sentences, trees }: KnpDocument): GoldDocument {
  const references = new References(trees);
  return {
    id,
    text,
    sentences: sentences.map(({ start, end }) => [start, end]),
    predicates: references.mentions
      .flatMap((mention) => toPredicate(mention, references) ?? [])
      .sort((a, b) => a.start - b.start),
    entities: entitiesOf(references),
  };
}

/** Those that the text mentions twice or more. */
function entitiesOf(references: References): Offsets[][] {
  const entities = new Set(references.mentions.map((mention) => references.entityOf(mention)));
  return [...entities].map(spansOf).filter((spans) => spans.length > 1);
}

/** Follows a document's relations to what they refer to. */
export class References {
  readonly mentions: readonly Mention[];
  private readonly byTree: ReadonlyMap<string, readonly Mention[]>;
  private readonly entities = new Map<Referent, readonly Referent[]>();

  constructor(trees: readonly KnpTree[]) {
    this.byTree = new Map(trees.map((tree) => [tree.id, mentionsOf(tree)]));
    this.mentions = [...this.byTree.values()].flat();
    for (const mention of this.mentions) {
      for (const other of this.targets(mention, "=", "=構")) {
        // An unnumbered "someone" is no one entity, so each use of it gets a name of its own.
        const isAnyone = typeof other === "string" && /^不特定:(人|物|状況)$/.test(other);
        this.merge(mention, isAnyone ? `${other}@${mention.start}` : other);
      }
    }
  }

  /** What a mention's relations of these types point at, in the annotators' order. */
  targets({ relations }: Mention, ...types: string[]): Referent[] {
    return relations
      .filter(({ type }) => types.includes(type))
      .flatMap((r) => this.follow(r) ?? []);
  }

  /** The targets and all their coreferents, but for the mention itself. */
  answers(mention: Mention, ...types: string[]): Referent[] {
    const referents = this.targets(mention, ...types).flatMap((target) => this.entityOf(target));
    return referents.filter((referent) => referent !== mention);
  }

  follow({ target, address }: Relation): Referent | undefined {
    if (address) return this.byTree.get(address.tree)?.[address.phrase];
    return exophorOf(target) ? target : undefined;
  }

  entityOf(referent: Referent): readonly Referent[] {
    return this.entities.get(referent) ?? [referent];
  }

  private merge(a: Referent, b: Referent): void {
    const entity = [...new Set([...this.entityOf(a), ...this.entityOf(b)])];
    for (const member of entity) this.entities.set(member, entity);
  }
}

function mentionsOf(tree: KnpTree): Mention[] {
  return tree.bunsetsu
    .flatMap(({ phrases }) => phrases.map((p) => ({ ...p, endsBunsetsu: p === phrases.at(-1) })))
    .map((phrase, index) => ({ ...phrase, tree, index }));
}

export function toPredicate(mention: Mention, references: References): GoldPredicate | undefined {
  if (references.targets(mention, "ガ", "判ガ", "ガ≒", "ガ２").length === 0) return undefined;
  const kind = kindOf(mention, references);
  const subjects = references.answers(mention, ...subjectCases(kind));
  const exophors = subjects.flatMap((s) => (typeof s === "string" ? (exophorOf(s) ?? []) : []));
  return {
    start: mention.start,
    end: mention.end,
    kind,
    spans: spansOf(subjects),
    exophors: [...new Set(exophors)].sort(),
    objects: {
      direct: spansOf(references.answers(mention, "ヲ")),
      indirect: spansOf(references.answers(mention, "ニ")),
    },
  };
}

/** An outer subject is an answer only where it is stated. */
export function subjectCases(kind: GoldPredicate["kind"]): string[] {
  return kind === "stated" ? ["ガ", "判ガ", "ガ２"] : ["ガ", "判ガ"];
}

function kindOf(mention: Mention, references: References): GoldPredicate["kind"] {
  const isStated = (...types: string[]): boolean =>
    references.answers(mention, ...types).some((answer) => areLinked(mention, answer));
  const [subject] = references.targets(mention, "ガ", "判ガ");
  if (subject === undefined || !isPredicate(mention)) return "unscored";
  if (isStated("ガ", "判ガ")) {
    const omitsOuterSubject = references.targets(mention, "ガ２").length > 0 && !isStated("ガ２");
    return omitsOuterSubject ? "unscored" : "stated";
  }
  if (typeof subject === "string") return "exophoric";
  return subject.tree.sentence === mention.tree.sentence ? "sentence" : "document";
}

function areLinked(a: Mention, b: Referent): boolean {
  return typeof b !== "string" && a.tree === b.tree && (a.head === b.index || b.head === a.index);
}

/** Whether it is a verb, an adjective or a copula, rather than a noun or part of a compound. */
function isPredicate({ morphemes, endsBunsetsu }: Mention): boolean {
  const index = morphemes.findLastIndex((morpheme) => !isAnyOf(TRAILING, morpheme));
  const [word, next] = [morphemes[index], morphemes[index + 1]];
  if (!word || !endsBunsetsu || !isAnyOf(VERBAL, word)) return false;
  const isVerbStem = word.pos === "動詞" && word.form === "基本連用形";
  return !(isVerbStem && next && NOUN_PARTICLES.includes(next.surface));
}

function isAnyOf(tags: readonly string[], { pos, detail }: KnpMorpheme): boolean {
  return tags.includes(pos) || tags.includes(detail);
}

export function exophorOf(name: string): Exophor | undefined {
  return [...EXOPHORS].find(([prefix]) => name.startsWith(prefix))?.[1];
}

function spansOf(referents: readonly Referent[]): Offsets[] {
  return [...new Set(referents)]
    .filter((referent) => typeof referent !== "string")
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }) => [start, end]);
}
