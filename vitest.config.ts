import { defineConfig } from "vitest/config";

const generated = ["**/node_modules/**", "**/dist/**", "**/fixtures/**", ".tools/**"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,plugin,eval,scripts}/**/*.test.ts"],
          exclude: [...generated, "**/*.e2e.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        // Tests that need the built command, a browser or a server.
        test: {
          name: "e2e",
          include: ["{packages,plugin,eval,examples}/**/*.e2e.test.ts"],
          exclude: generated,
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
      "e2e/*/vitest.config.ts",
    ],
  },
});
