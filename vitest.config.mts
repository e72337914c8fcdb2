import { configDefaults, defineConfig } from "vitest/config";

/** These take minutes and need the npm registry, so only `npm run test:packages` runs them. */
const PACKAGE_TESTS = "test/package/*.test.ts";

export default defineConfig(({ mode }) => ({
  test:
    mode === "packages"
      ? // Each rebuilds dist/.
        {
          include: [PACKAGE_TESTS],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        }
      : {
          include: ["{client,server,scripts,test}/**/*.test.ts"],
          exclude: [...configDefaults.exclude, PACKAGE_TESTS],
          // Many tests load the dictionary and the model, which takes seconds on a busy machine.
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
}));
