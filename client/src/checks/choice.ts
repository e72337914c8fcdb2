import { l10n, window } from "vscode";
import type { Check } from "../../../server/src/lsp/protocol/checking";
import { changeSetting, isCheckOn } from "../settings";

export const CHECKS: readonly Check[] = ["ambiguous", "silentSwitch", "distant"];

export async function chooseChecks(): Promise<void> {
  const words: Record<Check, { label: string; description: string }> = {
    ambiguous: {
      label: l10n.t("Ambiguous subject"),
      description: l10n.t("Two readings are close"),
    },
    silentSwitch: {
      label: l10n.t("Silent switch"),
      description: l10n.t("The subject changes with none stated"),
    },
    distant: {
      label: l10n.t("Distant subject"),
      description: l10n.t("Its last mention is far back"),
    },
  };
  // Whoever comes here with none on wants some: Enter then turns on all.
  const noneIsOn = !CHECKS.some(isCheckOn);
  const picked = await window.showQuickPick(
    CHECKS.map((check) => ({ check, ...words[check], picked: noneIsOn || isCheckOn(check) })),
    {
      title: l10n.t("Which checks to run"),
      placeHolder: l10n.t("A check that shugo.json turns on or off follows that file"),
      canPickMany: true,
    },
  );
  if (!picked) return;
  for (const check of CHECKS) {
    const isOn = picked.some((item) => item.check === check);
    if (isOn !== isCheckOn(check)) await changeSetting(`checks.${check}`, isOn);
  }
}
