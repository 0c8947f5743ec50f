// Makes docs/studio.png again. After a build, on Node 24: node eval/studio/screenshot.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startStudio } from "@contextclaw/studio";
import { launchChromium } from "@contextclaw/studio/testing/launch-chromium";
import { ROOT } from "../../scripts/lib/run.mjs";
import { recordTour } from "./record-tour.ts";

const folder = mkdtempSync(join(tmpdir(), "contextclaw-screenshot-"));
const [file, storeDir] = [join(folder, "tour.jsonl"), join(folder, "store")];
await recordTour(file, storeDir);
const studio = await startStudio({ paths: [file], storeDir });
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 880 },
    deviceScaleFactor: 2,
    colorScheme: "dark",
    timezoneId: "UTC",
  });
  await page.goto(studio.url);
  await page.getByRole("row").getByRole("link").click();
  await page
    .getByRole("button", { name: /^Sweep/ })
    .first()
    .click();
  // A few calls before the last sweep, the window holds both whole and evicted items.
  for (let step = 0; step < 3; step++) await page.getByRole("button", { name: "Go to the previous call" }).click();
  await page.getByRole("button", { name: /^Evicted/ }).click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(ROOT, "docs/studio.png"), clip: { x: 0, y: 0, width: 1360, height: 880 } });
} finally {
  await browser.close();
  await studio.close();
  rmSync(folder, { recursive: true });
}
