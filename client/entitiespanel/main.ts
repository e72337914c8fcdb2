// The "who does what" page: the entities above, and the selected one's predicates below.
import type { Action, Entity } from "../../server/src/lsp/protocol/writing";
import { element } from "../panel/element";
import type { FromPage, ToPage } from "../src/entities/view";
import { List } from "./list";
import { actionRow, entityRow } from "./rows";
import { nearestTo, strip } from "./strip";
import "./style.css";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };
const extension = acquireVsCodeApi();

let shown: Extract<ToPage, { kind: "entities" }> | undefined;

const notice = Object.assign(element("p", "notice"), { role: "status" });
const filter = Object.assign(document.createElement("input"), { type: "text" });
const summary = element("p", "summary");
const overview = element("div", "overview");

const entities: List<Entity> = new List({
  id: "entities",
  rowHeight: 40,
  render: entityRow,
  onSelect: () => {
    showActions(-1);
  },
  onOpen: () => {
    actions.node.focus();
    actions.choose(actions.selectedIndex);
  },
});

const actions: List<Action> = new List({
  id: "actions",
  rowHeight: 24,
  render: (action) => actionRow(action, shown?.words.omitted ?? ""),
  onSelect: ({ range }) => {
    drawOverview();
    extension.postMessage({ kind: "reveal", range, takeFocus: false });
  },
  onOpen: ({ range }) => {
    extension.postMessage({ kind: "reveal", range, takeFocus: true });
  },
});

const content = element("div", "content", filter, entities.node, summary, overview, actions.node);

function receive(message: ToPage): void {
  notice.textContent = message.kind === "notice" ? message.text : "";
  content.hidden = message.kind === "notice";
  if (message.kind === "notice") return;
  if (message.uri !== shown?.uri) {
    filter.value = "";
    entities.show([], -1);
  }
  shown = message;
  filter.ariaLabel = filter.placeholder = message.words.filter;
  entities.node.ariaLabel = message.words.entities;
  showEntities();
  takeFocus();
}

function showEntities(): void {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase();
  const wanted = fold(filter.value.trim());
  const matches = (shown?.entities ?? []).filter(({ name, aliases, gloss = "" }) =>
    [name, gloss, ...aliases].some((word) => fold(word).includes(wanted)),
  );
  const kept = matches.findIndex(({ id }) => id === entities.selected?.id);
  entities.show(matches, Math.max(0, kept));
  showActions(kept < 0 ? -1 : actions.selectedIndex);
}

function showActions(index: number): void {
  const entity = entities.selected;
  const all = entity?.actions ?? [];
  const figures = [entity?.name, all.length, all.filter(({ omitted }) => omitted).length];
  const template = entity && shown ? shown.words.summary : "";
  const text = template.replace(/\{(\d)\}/g, (_, at: string) => String(figures[Number(at)]));
  summary.textContent = actions.node.ariaLabel = text;
  actions.show(all, index);
  drawOverview();
}

function drawOverview(): void {
  overview.replaceChildren(strip(entities.selected?.actions ?? [], actions.selected));
}

/** The view's command gives the focus to the page, but to nothing in it. */
function takeFocus(): void {
  if (document.hasFocus() && document.activeElement === document.body) entities.node.focus();
}

overview.addEventListener("click", ({ clientX }) => {
  const { left, width } = overview.getBoundingClientRect();
  actions.node.focus();
  actions.choose(nearestTo((clientX - left) / width, entities.selected?.actions ?? []));
});
filter.addEventListener("input", showEntities);
filter.addEventListener("keydown", ({ key, isComposing }) => {
  if (!isComposing && (key === "ArrowDown" || key === "Enter")) entities.node.focus();
});
addEventListener("focus", takeFocus);
addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  receive(data);
});
content.hidden = true;
document.querySelector("main")?.append(notice, content);
extension.postMessage({ kind: "ready" });
