import {
  type Command,
  l10n,
  Range,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
  Uri,
} from "vscode";
import type {
  AnnotatorProgress,
  DiscardParams,
  Orphan,
  Progress,
} from "../../../server/src/lsp/protocol/labelling";

export interface Row extends Readonly<TreeItem> {
  readonly children?: Row[];
  readonly orphan?: DiscardParams;
}

const CONTEXT_LENGTH = 6;

/** A document, with the user's own count beside it and every annotator's below it. */
export function documentRow(document: Uri, progress: Progress, user: string): Row {
  const own = progress.find(({ annotator }) => annotator === user) ?? progress[0];
  return {
    id: document.toString(),
    resourceUri: document,
    iconPath: troubleIcon(progress) ?? ThemeIcon.File,
    description: own && countOf(own),
    command: open(document),
    collapsibleState: TreeItemCollapsibleState.Expanded,
    children: progress.map(annotatorRow),
  };
}

function annotatorRow(progress: AnnotatorProgress): Row {
  const { annotator, file, decided, total, orphans, problems } = progress;
  const children = [
    ...problems.map(({ line, message }): Row => ({
      label: l10n.t("Line {0}", line),
      description: message,
      tooltip: message,
      command: open(Uri.parse(file), line - 1),
    })),
    ...orphans.map((orphan) => orphanRow(file, orphan)),
  ];
  const orphaned = orphans.length > 0 ? ` · ${l10n.t("{0} orphaned", orphans.length)}` : "";
  const { Collapsed, None } = TreeItemCollapsibleState;
  return {
    id: file,
    label: annotator,
    iconPath: troubleIcon([progress]) ?? new ThemeIcon(decided === total ? "pass" : "account"),
    description: countOf(progress) + orphaned,
    collapsibleState: children.length > 0 ? Collapsed : None,
    children,
  };
}

function orphanRow(file: string, { json, reason, before, text, after }: Orphan): Row {
  const description = {
    predicate: l10n.t("Its predicate is not found"),
    subject: l10n.t("Its subject is not found"),
    conflict: l10n.t("Another line decides it differently"),
  }[reason];
  const label = `${before.slice(-CONTEXT_LENGTH)}[${text}]${after.slice(0, CONTEXT_LENGTH)}`;
  return {
    label: label.replaceAll("\n", " "),
    description,
    tooltip: `${before}[${text}]${after}\n${description}`,
    contextValue: "orphan",
    orphan: { file, json },
  };
}

function countOf({ decided, total, problems }: AnnotatorProgress): string {
  return problems.length > 0 ? l10n.t("Cannot be read") : `${decided} / ${total ?? "?"}`;
}

function troubleIcon(progress: Progress): ThemeIcon | undefined {
  if (progress.some(({ problems }) => problems.length > 0)) {
    return new ThemeIcon("error", new ThemeColor("list.errorForeground"));
  }
  const hasOrphans = progress.some(({ orphans }) => orphans.length > 0);
  return hasOrphans
    ? new ThemeIcon("warning", new ThemeColor("list.warningForeground"))
    : undefined;
}

function open(uri: Uri, line?: number): Command {
  const selection = line === undefined ? undefined : new Range(line, 0, line, 0);
  return { command: "vscode.open", title: l10n.t("Open"), arguments: [uri, { selection }] };
}
