import manifest from "../../package.json";
import english from "../../package.nls.json";
import { code, table } from "./table";

const { commands, configuration, keybindings } = manifest.contributes;

const wordsOf = (key: string) => english[key.slice(1, -1)].replaceAll(/`#(.*?)#`/g, "`$1`");

export function settingTable() {
  const rows = Object.entries(configuration.properties).map(([name, setting]) => [
    code(name),
    Array.isArray(setting.default) ? "Those of the formats" : code(JSON.stringify(setting.default)),
    wordsOf(setting.description ?? setting.markdownDescription) +
      (setting.enum ? ` One of ${setting.enum.map(code).join(", ")}.` : ""),
  ]);
  return table(["setting", "default", "meaning"], rows);
}

export function commandTable() {
  const rows = commands.map(({ command, title }) => {
    const binding = keybindings.find((it) => it.command === command);
    const keys = [binding?.key, binding?.mac].map((key) => (key ? code(key) : ""));
    return [wordsOf(title), code(command), ...keys];
  });
  return table(["command", "id", "key", "on a Mac"], rows);
}
