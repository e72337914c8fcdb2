import { window } from "vscode";

export interface Offer {
  readonly title: string;
  readonly run: () => PromiseLike<unknown>;
}

const REMARK_MS = 5000;

export function showFailure(error: unknown): void {
  void window.showErrorMessage(inert(messageOf(error)));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A notification, with a button for each offer. */
export function inform(message: string, ...offers: Offer[]): void {
  void window
    .showInformationMessage(inert(message), ...offers)
    .then((offer) => offer?.run())
    .then(undefined, showFailure);
}

/** A few words in the status bar, for what is done too often to deserve a notification. */
export function remark(message: string): void {
  window.setStatusBarMessage(`Shugo: ${withoutIcons(message)}`, REMARK_MS);
}

/** A notification reads [text](command:…) as a link, and a message may quote a file. */
function inert(message: string): string {
  return `Shugo: ${message.replaceAll("](", "] (")}`;
}

/** Lists and the status bar read $(name) as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
