import { commands, Disposable, type Uri, window } from "vscode";
import type { LanguageServer } from "../language-server";
import { toggleBlind } from "../settings";
import { KEYED_STEPS, type StepOptions } from "./actions";
import { describeIdle } from "./describe";
import { ManuscriptLock } from "./manuscript-lock";
import { PANEL_ID, ReviewPanel } from "./panel";
import { Reviewer } from "./reviewer";

export function registerReview(server: LanguageServer, extension: Uri): Disposable {
  const panel = new ReviewPanel(extension, describeIdle());
  const lock = new ManuscriptLock();
  const reviewer = new Reviewer(server, panel, lock);
  const register = (name: string, run: (options?: StepOptions) => unknown): Disposable =>
    commands.registerCommand(`shugo.review.${name}`, run);
  return Disposable.from(
    lock,
    window.registerWebviewViewProvider(PANEL_ID, panel, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    register("start", () => reviewer.start("documentOrder")),
    register("startLeastCertain", () => reviewer.start("leastCertain")),
    register("adjudicate", () => reviewer.start("adjudication")),
    register("stop", () => reviewer.stop()),
    register("toggleBlind", toggleBlind),
    ...[...KEYED_STEPS, "pick" as const].map((name) =>
      register(name, (options) => reviewer.step({ ...options, name })),
    ),
  );
}
