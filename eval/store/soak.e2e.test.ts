import { tempDir } from "@contextclaw/store/testing/samples";
import { expect, it } from "vitest";
import { soak } from "./soak.ts";

it("resolves every pointer that a killed process had returned", async () => {
  const result = await soak(tempDir(), 4);
  expect(result).toMatchObject({ killed: 4, lost: 0, problems: [] });
  expect(result.pointers).toBeGreaterThanOrEqual(4);
});
