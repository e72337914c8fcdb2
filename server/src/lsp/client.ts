import type { InitializeParams } from "vscode-languageserver/node";
import { type Language, languageOf } from "../support/language";
import { pathOf } from "./documents/file-uris";
import { parseSettings, type Settings } from "./settings";

/** What the editor said of itself. Shugo works with one that can do none of this. */
export interface Client {
  readonly canAnswerConfiguration: boolean;
  readonly canRegisterConfiguration: boolean;
  readonly canRefreshHints: boolean;
  readonly canResolveTooltips: boolean;
  readonly canWatchFiles: boolean;
  /** The path of the first workspace folder. */
  readonly root: string | undefined;
  readonly language: Language;
  /** The HTML that it renders within Markdown. */
  readonly allowedTags: readonly string[];
  readonly initialSettings: Settings | undefined;
}

export function describeClient(params: InitializeParams): Client {
  const { workspace, textDocument, general } = params.capabilities;
  const resolvable = textDocument?.inlayHint?.resolveSupport?.properties ?? [];
  return {
    canAnswerConfiguration: workspace?.configuration === true,
    canRegisterConfiguration: workspace?.didChangeConfiguration?.dynamicRegistration === true,
    canRefreshHints: workspace?.inlayHint?.refreshSupport === true,
    canResolveTooltips: resolvable.includes("tooltip"),
    canWatchFiles: workspace?.didChangeWatchedFiles?.dynamicRegistration === true,
    root: pathOf(params.workspaceFolders?.[0]?.uri ?? ""),
    language: languageOf(params.locale),
    allowedTags: general?.markdown?.allowedTags ?? [],
    initialSettings: parseSettings(params.initializationOptions),
  };
}
