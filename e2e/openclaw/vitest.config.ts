import { defineConfig } from "vitest/config";

// One worker runs the files one after another, so that they share one gateway and one scripted model.
export default defineConfig({
  test: {
    name: "openclaw",
    include: ["*.test.ts"],
    globalSetup: ["testing/global-setup.ts"],
    setupFiles: ["testing/after-each-file.ts"],
    isolate: false,
    fileParallelism: false,
    sequence: { groupOrder: 1 },
    testTimeout: 480_000,
    hookTimeout: 480_000,
  },
});
