import { Command, Help } from "commander";
import { code, table } from "./table";

const modules = import.meta.glob("../../server/src/cli/commands/*.ts", { eager: true });

export function commandLineTables() {
  const program = new Command("shugo");
  for (const [name, register] of Object.values(modules).flatMap(Object.entries)) {
    if (name.startsWith("register")) register(program);
  }
  const help = new Help();
  const takers = new Map<string, string[]>();
  for (const command of program.commands) {
    for (const option of help.visibleOptions(command).filter(({ long }) => long !== "--help")) {
      const key = JSON.stringify([option.flags, help.optionDescription(option)]);
      takers.set(key, [...(takers.get(key) ?? []), command.name()]);
    }
  }
  const options = [...takers.keys()].sort().map((key) => {
    const [flags, meaning] = JSON.parse(key);
    return [code(flags), takers.get(key).join(", "), meaning];
  });
  const calls = program.commands.map((it) => [code(help.commandUsage(it)), it.description()]);
  return {
    calls: table(["call", "does"], calls),
    options: table(["option", "of", "meaning"], options),
  };
}
