import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { name: "install", include: ["*.test.ts"], testTimeout: 240_000, hookTimeout: 480_000 },
});
