import {
  l10n,
  type QuickPickItem,
  QuickPickItemKind,
  type TextEditor,
  ThemeColor,
  window,
} from "vscode";
import type {
  Correction,
  CorrectionKind,
  Corrections,
} from "../../../server/src/lsp/protocol/writing";
import { percent, withoutIcons } from "../messages";
import { pick } from "../pick";
import { toRange } from "../ranges";

type Item = QuickPickItem & { readonly correction?: Correction };

/** Asks for a predicate's subject, and shows each one's place in the text meanwhile. */
export async function askForSubject(
  editor: TextEditor,
  { predicate, corrections }: Corrections,
): Promise<Correction | undefined> {
  const items = corrections.flatMap((correction, index): Item[] => {
    const { kind } = correction;
    const isFirstOfKind = corrections[index - 1]?.kind !== kind;
    const separator = { label: headingOf(kind), kind: QuickPickItemKind.Separator };
    return isFirstOfKind ? [separator, itemOf(correction)] : [itemOf(correction)];
  });
  const mark = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor("editor.findMatchHighlightBackground"),
    outline: "1px solid",
    outlineColor: new ThemeColor("focusBorder"),
  });
  const predicateRange = toRange(predicate.range);
  const picked = await pick(items, {
    title: l10n.t("The subject of {0}", predicate.text),
    placeholder: l10n.t("Your choice is kept beside the document. The text does not change"),
    active: items.find(({ correction }) => correction && !correction.current),
    onActive: (item) => {
      const mention = item?.correction?.range;
      editor.setDecorations(mark, [predicateRange, ...(mention ? [toRange(mention)] : [])]);
    },
  });
  mark.dispose();
  return picked?.correction;
}

function itemOf(correction: Correction): Item {
  const { label, detail, confidence, current } = correction;
  const remarks = [confidence !== undefined && percent(confidence), detail].filter(Boolean);
  return {
    correction,
    label: `${current ? "$(check)" : "$(blank)"} ${withoutIcons(label)}`,
    description: withoutIcons(remarks.join(" · ")),
  };
}

function headingOf(kind: CorrectionKind): string {
  const headings: Record<CorrectionKind, string> = {
    reading: l10n.t("Likely"),
    cast: l10n.t("Cast"),
    nearby: l10n.t("Nearby"),
    outside: l10n.t("Outside the text"),
    none: "",
    undo: "",
  };
  return headings[kind];
}
