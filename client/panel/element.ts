type Content = Node | string | undefined;

/** Text is only ever appended as text, never read as HTML. */
export function element(tag: string, className: string, ...contents: Content[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...contents.filter((content) => content !== undefined));
  return node;
}
