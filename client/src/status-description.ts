import { l10n } from "vscode";
import type { Status } from "../../server/src/lsp/protocol/status";
import { describeMode } from "./hints/modes";
import { hintMode } from "./settings";

interface Description {
  readonly text: string;
  readonly tooltip: string;
}

/** So little work is not shown, or the status bar would flicker at every keystroke. */
const SECTIONS_PER_EDIT = 3;

export function describeStatus(status: Status | { readonly state: "off" }): Description {
  switch (status.state) {
    case "off":
      return {
        text: "$(eye-closed) Shugo",
        tooltip: l10n.t("Omitted subjects are hidden. Click to show them."),
      };
    case "loading":
      return { text: "$(loading~spin) Shugo", tooltip: l10n.t("Loading the model…") };
    case "analyzing":
      if (status.total - status.done <= SECTIONS_PER_EDIT)
        return describeStatus({ state: "ready" });
      return {
        text: `$(loading~spin) Shugo ${Math.floor((100 * status.done) / status.total)}%`,
        tooltip: l10n.t("Looking for omitted subjects…"),
      };
    case "error":
      return {
        text: "$(error) Shugo",
        tooltip: `${status.message}\n${l10n.t("Click to try again.")}`,
      };
    case "idle":
    case "ready": {
      const { label, detail } = describeMode(hintMode());
      return {
        text: `$(eye) Shugo: ${label}`,
        tooltip: `${detail}\n${l10n.t("Click to choose which hints are shown.")}`,
      };
    }
  }
}
