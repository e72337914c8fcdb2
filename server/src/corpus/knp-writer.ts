import { type Decision, membersOf, type Referent } from "../annotations/decision";
import type { Exophor } from "../subjects/candidates";
import { at, partitionPoint } from "../support/arrays";
import { type Parser, ROOT } from "../syntax/types";
import { splitSentences } from "../text/sentences";
import type { Span } from "../text/span";
import { isContentWord, jumanLine } from "./juman-tags";
import { boundsOf, type CutPhrase, cutPhrases } from "./knp-phrases";
import type { LabelledText } from "./labelled-text";

const EXOPHOR_NAMES: Readonly<Record<Exophor, string>> = {
  author: "著者",
  reader: "読者",
  someone: "不特定:人",
  something: "不特定:物",
};

interface AddressedPhrase extends CutPhrase {
  readonly tree: string;
  readonly index: number;
}

/** The subjects are the annotator's. The words and dependencies are the parser's. */
export function formatKnp({ id, text, decisions }: LabelledText, parse: Parser): string {
  const referents = decisions.flatMap(({ answers }) => answers.flatMap(membersOf));
  const bounds = boundsOf(
    decisions.map(({ predicate }) => predicate),
    referents.filter((referent) => referent.kind === "text"),
  );
  const trees = splitSentences(text).map((sentence, number) => {
    // Other readers take only these characters in an S-ID.
    const tree = `${id.replace(/[^\w-]/g, "_")}-${number + 1}`;
    return cutPhrases(sentence, parse, bounds).map((phrase, index) => ({ ...phrase, tree, index }));
  });
  const phrases = trees.flat();
  const phraseOf = ({ end }: Span): AddressedPhrase =>
    at(phrases, Math.max(0, partitionPoint(phrases, ({ start }) => start < end) - 1));
  const tags = new Map(decisions.map((d) => [phraseOf(d.predicate), formatTags(d, phraseOf)]));
  return trees.map((tree) => formatTree(tree, tags)).join("");
}

function formatTree(
  tree: readonly AddressedPhrase[],
  tags: ReadonlyMap<AddressedPhrase, string>,
): string {
  const lines = tree.flatMap((phrase, index) => {
    const { head } = tree.findLast(({ bunsetsu }) => bunsetsu === phrase.bunsetsu) ?? phrase;
    const opensBunsetsu = tree[index - 1]?.bunsetsu !== phrase.bunsetsu;
    return [
      ...(opensBunsetsu ? [`* ${tree[head]?.bunsetsu ?? ROOT}D`] : []),
      `+ ${phrase.head}D ${tags.get(phrase) ?? ""}`.trimEnd(),
      ...phrase.words.map(jumanLine),
    ];
  });
  return `# S-ID:${at(tree, 0).tree}\n${lines.join("\n")}\nEOS\n`;
}

function formatTags(decision: Decision, phraseOf: (span: Span) => AddressedPhrase): string {
  function targetOf(referent: Referent): string {
    if (referent.kind !== "text") return `target="${EXOPHOR_NAMES[referent.kind]}"`;
    const { words, tree, index } = phraseOf(referent);
    const content = words.some(isContentWord) ? words.filter(isContentWord) : words;
    const target = quote(content.map(({ surface }) => surface).join(""));
    return `target=${target} sid="${tree}" id="${index}"`;
  }
  const relations = decision.answers.flatMap((answer, alternative) =>
    membersOf(answer).map((member, position) => {
      const mode = position > 0 ? ' mode="AND"' : alternative > 0 ? ' mode="OR"' : "";
      return `<rel type="ガ"${mode} ${targetOf(member)}/>`;
    }),
  );
  const memo = decision.note ? `<memo text=${quote(decision.note)}/>` : "";
  return `${relations.join("")}${memo}<shugo:${decision.verdict}>`;
}

/** KNP has no escapes. */
function quote(text: string): string {
  const safe = text.replaceAll('"', "”").replaceAll("<", "＜").replaceAll(">", "＞");
  return `"${safe.replace(/[\r\n]+/g, " ")}"`;
}
