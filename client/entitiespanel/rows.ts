import type { Action, Entity } from "../../server/src/lsp/protocol/writing";
import { element } from "../panel/element";
import { strip } from "./strip";

export function entityRow({ name, aliases, gloss, actions }: Entity): Node[] {
  const others = [gloss, aliases.join("、")].filter(Boolean).join(" · ");
  const names = [element("span", "name", name), element("span", "others", others)];
  const line = element("div", "line", ...names, element("span", "count", String(actions.length)));
  line.title = `${name} ${others}`;
  return [line, strip(actions)];
}

/** A narrow view cuts the start of the clause, so that its predicate stays in sight. */
export function actionRow({ range, text, clause, omitted }: Action, omittedLabel: string): Node[] {
  const at = clause.lastIndexOf(text);
  const [before, after] = at < 0 ? ["", ""] : [clause.slice(0, at), clause.slice(at + text.length)];
  const words = element("bdi", "", before, element("b", "", text), after);
  const sign = element("span", omitted ? "sign omitted" : "sign");
  if (omitted) Object.assign(sign, { role: "img", ariaLabel: omittedLabel, title: omittedLabel });
  const lineNumber = element("span", "count", String(range.start.line + 1));
  const line = element("div", "line", sign, element("span", "clause", words), lineNumber);
  line.title = clause;
  return [line];
}
