import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{client,server,scripts,test}/**/*.test.ts"],
    // Many tests load the dictionary and the model, which takes seconds on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
