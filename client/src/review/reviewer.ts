import { commands, l10n, type TextDocument } from "vscode";
import {
  DECIDE_REQUEST,
  type Review,
  REVIEW_REQUEST,
  type ReviewMode,
} from "../../../server/src/lsp/protocol/labelling";
import type { LanguageServer } from "../language-server";
import { withCancel } from "../long-work";
import { showFailure } from "../messages";
import type { Step } from "./actions";
import { describeIdle } from "./describe";
import { Desk } from "./desk";
import type { ManuscriptLock } from "./manuscript-lock";
import type { ReviewPanel } from "./panel";
import { documentToReview } from "./preparation";
import { ReviewSession } from "./session";
import { takeStep } from "./steps";
import { Turns } from "./turns";

interface OpenReview {
  readonly document: TextDocument;
  readonly mode: ReviewMode;
  readonly session: ReviewSession;
  readonly desk: Desk;
}

/** Runs one review at a time. Each method resolves with whether it succeeded. */
export class Reviewer {
  private open: OpenReview | undefined;
  private readonly turns = new Turns(showFailure);

  constructor(
    private readonly server: LanguageServer,
    private readonly panel: ReviewPanel,
    private readonly lock: ManuscriptLock,
  ) {}

  start(mode: ReviewMode): Promise<boolean> {
    return this.turns.run(async () => {
      const document = await documentToReview(mode);
      if (!document) return false;
      await this.close();
      // Locked first, for the user who starts on the keys while the model is still at work.
      await this.lock.lock(document);
      try {
        await this.begin(document, mode);
      } finally {
        if (!this.open) await this.lock.unlock(document);
      }
      return this.open !== undefined;
    });
  }

  step(step: Step): Promise<boolean> {
    const selection = this.open?.desk.selection;
    return this.turns.runKey(async () => {
      if (!this.open || !selection) return false;
      const { session, desk } = this.open;
      if (step.name === "cancel" && session.state.held.length === 0) return this.close();
      await takeStep(session, step, selection);
      await desk.draw();
      if (step.name === "note") await this.panel.focus();
      return true;
    });
  }

  stop(): Promise<boolean> {
    return this.turns.run(() => this.close());
  }

  private async begin(document: TextDocument, mode: ReviewMode): Promise<void> {
    const uri = document.uri.toString();
    const review = await withCancel(l10n.t("Listing the predicates…"), (watcher) =>
      this.server.longRequest<Review>(REVIEW_REQUEST, { uri, mode }, watcher),
    );
    if (!review) return;
    const session = new ReviewSession(review, async (change) => {
      await this.server.request(DECIDE_REQUEST, { uri, ...change });
    });
    const desk = new Desk({
      document,
      session,
      panel: this.panel,
      onStale: () => void this.refresh(),
      onClosed: () => void this.turns.run(async () => this.open?.desk === desk && this.close()),
    });
    this.open = { document, mode, session, desk };
    await commands.executeCommand("setContext", "shugo.reviewing", true);
    await desk.draw();
    await this.panel.focus();
  }

  private refresh(): Promise<boolean> {
    return this.turns.run(async () => {
      if (!this.open) return false;
      const { document, mode, session, desk } = this.open;
      const params = { uri: document.uri.toString(), mode };
      const review = await this.server.request<Review>(REVIEW_REQUEST, params);
      if (!session.refresh(review)) this.turns.dropKeys();
      await desk.draw();
      return true;
    });
  }

  private async close(): Promise<boolean> {
    const { open } = this;
    if (!open) return false;
    this.open = undefined;
    this.turns.dropKeys();
    open.desk.dispose();
    this.panel.show(describeIdle());
    await commands.executeCommand("setContext", "shugo.reviewing", false);
    await this.lock.unlock(open.document);
    return true;
  }
}
