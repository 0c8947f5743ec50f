/** How fast Studio opens a long session and follows it: the built command, in Chromium. It needs no corpus. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "@contextclaw/studio/testing/launch-chromium";
import { runStudio } from "@contextclaw/studio/testing/run-studio";
import type { Page } from "playwright-core";
import { median } from "./lib/quantile.ts";
import { recordLong } from "./studio/record-long.ts";

const CALLS = 5000;
const RUNS = 5;

const home = mkdtempSync(join(tmpdir(), "contextclaw-studio-bench-"));
const [folder, storeDir] = [join(home, "sessions"), join(home, "store")];
const file = join(folder, "long.jsonl");
const times = { parse: [], open: [], select: [], update: [] } as Record<
  "parse" | "open" | "select" | "update",
  number[]
>;

async function time(what: keyof typeof times, act: () => unknown): Promise<void> {
  const started = performance.now();
  await act();
  times[what].push(performance.now() - started);
}

/** Resolves once the page has painted with that call selected. */
async function painted(page: Page, call: number): Promise<void> {
  await page.waitForFunction((selector) => document.querySelector(selector), `[aria-valuenow="${call}"] canvas`);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

mkdirSync(folder);
const agent = await recordLong(file, storeDir, CALLS);
const browser = await launchChromium();
try {
  for (let run = 0; run < RUNS; run++) {
    await time("parse", () =>
      readFileSync(file, "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
    // A new process that is given a folder has read nothing yet when the page is asked for.
    const studio = await runStudio(home, [folder, "--store-dir", storeDir]);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    try {
      await time("open", async () => {
        await page.goto(studio.url);
        const link = await page.waitForFunction(() => document.querySelector<HTMLElement>("tbody a"));
        await link.evaluate((element) => element?.click());
        await painted(page, agent.calls);
      });
      await sleep(run * 50);
      await time("update", () => agent.say("One more call.").then(() => painted(page, agent.calls)));
      await page.getByRole("slider").first().focus();
      await time("select", () => page.keyboard.press("ArrowLeft").then(() => painted(page, agent.calls - 1)));
    } finally {
      await page.close();
      await studio.stop();
    }
  }
  report();
} finally {
  await browser.close();
  rmSync(home, { recursive: true });
}

function report(): void {
  const row = (name: string, values: number[]) => {
    const ratio = (median(values) / median(times.parse)).toFixed(1);
    return `| ${name} | ${median(values).toFixed(0)} ms | ${Math.max(...values).toFixed(0)} ms | ${ratio} |`;
  };
  const size = (statSync(file).size / 1e6).toFixed(1);
  console.log(`${CALLS} calls, ${size} MB, ${RUNS} runs; ${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}

| Step | Median | Slowest | Times parsing |
|---|---|---|---|
${row("Only parsing the transcript's lines", times.parse)}
${row("Open: from the address, through the list, to the painted session", times.open)}
${row("Update: from a new call in the file to the painted session", times.update)}
${row("Select another call", times.select)}`);
}
