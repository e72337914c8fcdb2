import { l10n, type TextEditor, window } from "vscode";
import { inform, withoutIcons } from "../messages";
import { globOf, withAlias, withCharacter, withNarrator } from "./edits";
import { ConfigFile } from "./file";

/** Ruby, Aozora's notes, HTML's tags and the marks of a heading. */
const MARKUP = /《.*?》|｜|［＃.*?］|<.*?>|^\s*[#=]+/g;
const LONGEST_HEADING = 60;

export async function addToCast(editor: TextEditor): Promise<void> {
  const file = await ConfigFile.of(editor.document.uri);
  const { cast } = await file.people();
  const name = selectedName(editor) || (await askName(l10n.t("Add a name to the cast")));
  if (!name) return;
  if (cast.some((one) => one.name === name || one.aliases?.includes(name))) {
    report(file, l10n.t("{0} is already in the cast.", name));
    return;
  }
  const roles = [
    { label: l10n.t("A new character"), index: -1 },
    ...cast.map((one, index) => ({
      label: l10n.t("Another name for {0}", withoutIcons(one.name)),
      description: withoutIcons(one.aliases?.join("、") ?? ""),
      index,
    })),
  ];
  const title = l10n.t("Who is {0}?", name);
  const role = cast.length === 0 ? roles[0] : await window.showQuickPick(roles, { title });
  if (!role) return;
  await file.change((text) =>
    role.index < 0 ? withCharacter(text, name) : withAlias(text, role.index, name),
  );
  report(file, l10n.t("{0} is now in the cast.", name));
}

export async function setNarrator(editor: TextEditor): Promise<void> {
  const { uri, isUntitled } = editor.document;
  if (isUntitled) throw new Error(l10n.t("First save the document."));
  const file = await ConfigFile.of(uri);
  const { cast } = await file.people();
  const part = await askPart(editor);
  const name = part && (await askNarrator(cast.map((one) => one.name)));
  if (!name) return;
  const narrator = { name, files: [globOf(file.pathTo(uri))], heading: part.heading };
  await file.change((text) => withNarrator(text, narrator));
  report(file, l10n.t("The narrator is now {0}.", name));
}

async function askPart({
  document,
  selection,
}: TextEditor): Promise<{ heading?: string } | undefined> {
  const line = withoutMarkup(document.lineAt(selection.active).text);
  const isHeading = line !== "" && line.length <= LONGEST_HEADING && !/[。」]$/.test(line);
  const whole = { label: l10n.t("From the start of this file"), heading: undefined };
  const fromHere = {
    label: l10n.t("From this heading"),
    description: withoutIcons(line),
    heading: line,
  };
  return window.showQuickPick(isHeading ? [fromHere, whole] : [whole], {
    title: l10n.t("Set the narrator"),
    placeHolder: l10n.t("To change the narrator part-way, first put the cursor on a heading"),
  });
}

async function askNarrator(names: readonly string[]): Promise<string | undefined> {
  const title = l10n.t("Who is 私 here?");
  const other = { label: l10n.t("Someone else…"), name: undefined };
  const items = [...names.map((name) => ({ label: withoutIcons(name), name })), other];
  const picked = names.length === 0 ? other : await window.showQuickPick(items, { title });
  return picked === other ? askName(title) : picked?.name;
}

async function askName(title: string): Promise<string | undefined> {
  const prompt = l10n.t("The name, as hints should show it");
  return (await window.showInputBox({ title, prompt }))?.trim();
}

function selectedName({ document, selection }: TextEditor): string {
  return selection.isSingleLine ? withoutMarkup(document.getText(selection)) : "";
}

function withoutMarkup(text: string): string {
  return text.replace(MARKUP, "").trim();
}

function report(file: ConfigFile, message: string): void {
  inform(message, { title: l10n.t("Open shugo.json"), run: () => file.show() });
}
