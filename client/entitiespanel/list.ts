import { element } from "../panel/element";

export interface ListOptions<T> {
  readonly id: string;
  readonly rowHeight: number;
  readonly render: (item: T) => (Node | undefined)[];
  readonly onSelect: (item: T) => void;
  /** Enter, or a double click. */
  readonly onOpen: (item: T) => void;
}

/** A list box that draws only the rows in sight: a novel's narrator has thousands. */
export class List<T> {
  readonly node = element("div", "list");
  private readonly sheet = element("div", "sheet");
  private items: readonly T[] = [];
  private index = -1;

  constructor(private readonly options: ListOptions<T>) {
    const { node } = this;
    Object.assign(node, { id: options.id, role: "listbox", tabIndex: 0 });
    node.append(this.sheet);
    node.addEventListener("scroll", this.draw.bind(this));
    node.addEventListener("keydown", this.press.bind(this));
    node.addEventListener("click", ({ clientY, detail: clicks }) => {
      const index = (clientY - this.sheet.getBoundingClientRect().top) / options.rowHeight;
      if (index < this.items.length) this.choose(Math.floor(index));
      if (clicks === 2) this.open();
    });
    new ResizeObserver(this.draw.bind(this)).observe(node);
  }

  get selected(): T | undefined {
    return this.items[this.index];
  }

  get selectedIndex(): number {
    return this.index;
  }

  /** Tells no one of the selection, as the user has not made it. -1 selects nothing. */
  show(items: readonly T[], index: number): void {
    const hasMoved = index !== this.index || index < 0;
    this.items = items;
    this.index = Math.min(index, items.length - 1);
    this.sheet.style.height = `${items.length * this.options.rowHeight}px`;
    if (hasMoved) this.scrollToSelection();
    this.draw();
  }

  choose(index: number): void {
    this.show(this.items, Math.max(0, index));
    if (this.selected) this.options.onSelect(this.selected);
  }

  private open(): void {
    if (this.selected) this.options.onOpen(this.selected);
  }

  private press(event: KeyboardEvent): void {
    const page = Math.floor(this.node.clientHeight / this.options.rowHeight);
    const target = new Map([
      ["ArrowUp", this.index - 1],
      ["ArrowDown", this.index + 1],
      ["PageUp", this.index - page],
      ["PageDown", this.index + page],
      ["Home", 0],
      ["End", this.items.length - 1],
    ]).get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target !== undefined) this.choose(target);
    else if (event.key === "Enter") this.open();
    else return;
    event.preventDefault();
  }

  private scrollToSelection(): void {
    const { node, options } = this;
    const top = this.index * options.rowHeight;
    const least = top + options.rowHeight - node.clientHeight;
    node.scrollTop = Math.min(top, Math.max(node.scrollTop, least));
  }

  private draw(): void {
    const { id, rowHeight, render } = this.options;
    const first = Math.floor(this.node.scrollTop / rowHeight);
    const end = first + Math.ceil(this.node.clientHeight / rowHeight) + 1;
    const rows = this.items.slice(first, end).map((item, offset) => {
      const index = first + offset;
      const row = Object.assign(element("div", "row", ...render(item)), {
        id: `${id}-${index}`,
        role: "option",
        ariaSelected: String(index === this.index),
        ariaPosInSet: String(index + 1),
        ariaSetSize: String(this.items.length),
      });
      Object.assign(row.style, { top: `${index * rowHeight}px`, height: `${rowHeight}px` });
      return row;
    });
    this.sheet.replaceChildren(...rows);
    this.node.setAttribute("aria-activedescendant", this.index < 0 ? "" : `${id}-${this.index}`);
  }
}
