// The review panel's page.
import { stepOfKey } from "../src/review/actions";
import type { Action, Button, PanelView } from "../src/review/view";
import { element } from "./element";
import "./style.css";

declare function acquireVsCodeApi(): { postMessage(action: Action): void };
const extension = acquireVsCodeApi();

function renderButton({ action, key, label, detail, isDefault }: Button): HTMLElement {
  const button = element(
    "button",
    isDefault ? "default" : "",
    key && element("kbd", "", key),
    element("span", "label", label),
    detail && element("span", "detail", detail),
  );
  button.addEventListener("click", ({ shiftKey }) => {
    extension.postMessage({ ...action, ...(shiftKey && { hold: true }) });
  });
  return button;
}

function render(view: PanelView): HTMLElement[] {
  const [before, predicate, after] = view.context ?? [];
  return [
    element("p", "heading", view.heading),
    element("p", "context", before, predicate && element("mark", "", predicate), after),
    element("div", "choices", ...view.choices.map(renderButton)),
    element("div", "remarks", ...view.remarks.map((remark) => element("p", "", remark))),
    element("div", "keys", ...view.keys.map(renderButton)),
    element("p", "footer", view.footer),
    element("p", "unfocused", view.unfocused),
  ];
}

function noteFocus(): void {
  document.documentElement.classList.toggle("focused", document.hasFocus());
}

addEventListener("message", ({ data }: MessageEvent<PanelView>) => {
  document.querySelector("main")?.replaceChildren(...render(data));
  noteFocus();
});
addEventListener("focus", noteFocus);
addEventListener("blur", noteFocus);
addEventListener("keydown", (event) => {
  const step = stepOfKey(event);
  const pressesButton = step?.name === "accept" && event.target instanceof HTMLButtonElement;
  if (!step || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  extension.postMessage(step);
});
document.querySelector("main")?.setAttribute("aria-live", "polite");
extension.postMessage({ name: "ready" });
