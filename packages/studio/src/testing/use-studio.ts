import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { BrowserContextOptions } from "playwright-core";
import { afterAll, onTestFinished } from "vitest";
import { launchChromium } from "./launch-chromium.ts";
import { contextChart } from "./locators.ts";
import { openPage } from "./open-page.ts";
import { CLI, runStudio } from "./run-studio.ts";

/** One browser for a file of tests. Each page has storage of its own. */
export async function useBrowser() {
  const browser = await launchChromium();
  afterAll(() => browser.close());

  async function open(url: string, options?: BrowserContextOptions) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, timezoneId: "UTC", ...options });
    context.setDefaultTimeout(90_000);
    onTestFinished(() => context.close());
    return openPage(context, url);
  }

  async function openSession(title: string, url: string, options?: BrowserContextOptions) {
    const page = await open(url, options);
    await page.getByRole("link", { name: title }).click();
    await contextChart(page).waitFor();
    return page;
  }
  return { open, openSession };
}

/** A browser, and Studio on the sessions that `record` writes. */
export async function useStudio(record: (folder: string, storeDir: string) => Promise<unknown>) {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-studio-"));
  const sessions = join(home, "sessions");
  mkdirSync(sessions);
  const [browser] = await Promise.all([useBrowser(), record(sessions, join(home, ".contextclaw/store"))]);
  const { url, stop } = await runStudio(home, [sessions]);
  afterAll(async () => {
    await stop();
    rmSync(home, { recursive: true });
  });
  return {
    home,
    sessions,
    url,
    open: (at = url, options?: BrowserContextOptions) => browser.open(at, options),
    openSession: (title: string, at = url, options?: BrowserContextOptions) => browser.openSession(title, at, options),
    analyze: (...args: string[]) =>
      promisify(execFile)(process.execPath, [CLI, "analyze", sessions, ...args], { env: { HOME: home } }),
  };
}
