import { join } from "node:path";

/** Where a built Shugo keeps its data. Every bundle lies directly in `dist/`. */
export const INSTALLED = {
  modelFolder: join(__dirname, "..", "models"),
  dictionaryFolder: join(__dirname, "dict"),
} as const;
