import { Option, program } from "commander";
import { TARGETS } from "./building/assets";
import { buildDist } from "./building/dist";
import { packVsix } from "./building/vsix";

void program
  .name("npm run package --")
  .description("Builds a .vsix for each platform.")
  .addOption(new Option("--target <names...>", "only for these").choices(TARGETS))
  .option("--out <folder>", "where they go", ".")
  .action(
    async ({ target: targets = TARGETS, out }: { target?: readonly string[]; out: string }) => {
      await buildDist([]);
      await Promise.all(targets.map((target) => packVsix(target, out)));
    },
  )
  .parseAsync();
