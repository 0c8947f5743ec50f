import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    name: "released",
    include: ["*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The build is loaded by Node itself, as it is for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
