import { type QuickPickItem, window } from "vscode";

interface PickOptions<T> {
  readonly title: string;
  readonly placeholder?: string;
  /** What Enter takes at once. */
  readonly active?: T;
  readonly onActive?: (item: T | undefined) => void;
}

/** Like `showQuickPick`, but it can start on any item. */
export function pick<T extends QuickPickItem>(
  items: readonly T[],
  { title, placeholder, active, onActive }: PickOptions<T>,
): Promise<T | undefined> {
  const list = Object.assign(window.createQuickPick<T>(), { title, placeholder, items });
  if (active) list.activeItems = [active];
  return new Promise((resolve) => {
    list.onDidChangeActive(([item]) => onActive?.(item));
    list.onDidAccept(() => {
      resolve(list.selectedItems[0]);
      list.hide();
    });
    list.onDidHide(() => {
      resolve(undefined);
      list.dispose();
    });
    list.show();
  });
}
