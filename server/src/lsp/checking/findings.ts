import { CancellationToken } from "vscode-languageserver/node";
import { readAnnotations } from "../../annotations/store";
import { type Check, CHECKS, type Finding } from "../../ide/checks/finding";
import { findingsIn } from "../../ide/checks/findings";
import type { Config } from "../../project/config-schema";
import { storedDismissals } from "../../project/stored-dismissals";
import type { OpenDocument } from "../documents/open-document";
import { EVERYWHERE, type Views } from "../documents/views";
import type { Settings } from "../settings";

/** The configuration file overrides the user's settings. */
export function checksOn(config: Config, settings: Settings): Check[] {
  return CHECKS.filter((check) => config.checks[check] ?? settings.checks[check]);
}

/** In what is analysed so far. Nothing if the document is edited or closed meanwhile. */
export async function findingsOf(
  document: OpenDocument,
  views: Views,
): Promise<Finding[] | undefined> {
  const { uri, path, format, version, anchored } = document;
  // The progress view reports a damaged file, which must not hide the findings or others' dismissals.
  const dismissed = await storedDismissals(path, anchored, (file) =>
    readAnnotations(file).catch(() => []),
  ).catch(() => []);
  const view = await views.known(uri, CancellationToken.None).catch((error: unknown) => {
    if (document.version === version) throw error;
  });
  if (view?.document !== document || document.version !== version) return undefined;
  return findingsIn(view.analysisIn(EVERYWHERE), {
    source: anchored.source,
    format,
    checks: checksOn(view.config, view.settings),
    minConfidence: view.settings.minConfidence,
    dismissed,
  });
}
