import { join } from "node:path";
import { program } from "commander";
import { reportFailure } from "../server/src/cli/failures";
import type { Corpus } from "../server/src/corpus/splits";
import { obtainCorpus } from "./corpora/obtain";

/** What the shipped model was trained on. */
const COMMITS: Readonly<Record<Corpus, string>> = {
  KWDLC: "c6ae49d2",
  WikipediaAnnotatedCorpus: "7d87af5e",
};

program
  .name("npm run corpora --")
  .description("Gets the corpora that training needs. models/README.md gives their terms.")
  .option(
    "--from <place>",
    `a folder or a git URL, under which lie ${Object.keys(COMMITS).join(" and ")}`,
    "https://github.com/ku-nlp",
  )
  .option("--out <folder>", "where they go", ".cache/corpora")
  .action(({ from, out }: Record<"from" | "out", string>) => {
    for (const [name, commit] of Object.entries(COMMITS)) {
      const destination = join(out, name);
      try {
        const source = `${from.replace(/\/$/, "")}/${name}`;
        console.log(`${destination}: ${obtainCorpus({ source, commit, destination })}`);
      } catch (error) {
        reportFailure(error, name);
      }
    }
  })
  .parse();
