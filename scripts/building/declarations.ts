import { mkdir, readFile, writeFile } from "node:fs/promises";
import ts from "typescript";

/** The API's files whose declarations are public. They name the types of no other. */
const MODULES = ["index", "types"];

export async function writeDeclarations(): Promise<void> {
  await mkdir("dist/types", { recursive: true });
  for (const name of MODULES) {
    const source = await readFile(`server/src/api/${name}.ts`, "utf8");
    await writeFile(`dist/types/${name}.d.ts`, ts.transpileDeclaration(source, {}).outputText);
  }
}
