import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { demoView } from "../commands/demo.command.ts";
import transcript from "./fixtures/transcript.json" with { type: "json" };
import { runDemo } from "./run-demo.ts";

test("the demo evicts, saves, recalls from the disk, and leaves nothing behind", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "contextclaw-demo-test-"));
  vi.stubEnv("TMPDIR", scratch);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(scratch, { recursive: true });
  });
  const demo = await runDemo();
  expect(demo.evicted["tool-cmd-output"].items).toBeGreaterThan(0);
  expect(demo.with.cost).toBeLessThan(demo.without.cost);
  expect(demo.recall.stub.length).toBeLessThan(demo.recall.text.length / 2);
  expect(JSON.stringify(transcript)).toContain(JSON.stringify(demo.recall.text));
  expect(readdirSync(scratch)).toEqual([]);
  expect(demoView({ ...demo, with: { ...demo.with, cost: demo.without.cost * 1.5 } }).join("\n")).toContain("50% more");
});

test("the transcript is labelled as scripted, and names no folder of the machine that made it", () => {
  expect(transcript.note).toMatch(/^Scripted/);
  expect(JSON.stringify(transcript)).not.toMatch(/\/(tmp|home|root|Users|var)\//);
});
