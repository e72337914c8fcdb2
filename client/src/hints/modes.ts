import { l10n } from "vscode";
import { HINT_MODES, type HintMode } from "../../../server/src/lsp/protocol/writing";
import { pick } from "../pick";
import { areHintsEnabled, changeSetting, hintMode } from "../settings";

interface Description {
  readonly label: string;
  readonly detail: string;
}

export function describeMode(mode: HintMode | "off"): Description {
  switch (mode) {
    case "all":
      return { label: l10n.t("All"), detail: l10n.t("Every omitted subject") };
    case "nonObvious":
      return {
        label: l10n.t("Non-obvious"),
        detail: l10n.t("Not those that merely continue the subject just named"),
      };
    case "ambiguous":
      return { label: l10n.t("Ambiguous"), detail: l10n.t("Only where two readings are close") };
    case "off":
      return { label: l10n.t("Off"), detail: l10n.t("No hints") };
  }
}

export async function chooseHintMode(): Promise<void> {
  const current = areHintsEnabled() ? hintMode() : "off";
  const items = [...HINT_MODES, "off" as const].map((mode) => {
    const { label, detail } = describeMode(mode);
    const icon = mode === current ? "$(check)" : "$(blank)";
    return { mode, label: `${icon} ${label}`, description: detail };
  });
  const active = items.find(({ mode }) => mode === current);
  const picked = await pick(items, { title: l10n.t("Which hints to show"), active });
  if (!picked || picked === active) return;
  if (picked.mode !== "off") await changeSetting("hints.mode", picked.mode);
  if (picked.mode === "off" || current === "off") await changeSetting("enabled", current === "off");
}
