import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { money } from "./format.ts";
import { BUCKET_PAINTS, MARK_PAINTS, TYPE_PAINTS } from "./page/shared/palette.ts";
import { contextChart, eventually, items, selectedCall } from "./testing/locators.ts";
import { accessibilityFaults } from "./testing/open-page.ts";
import { runStudio } from "./testing/run-studio.ts";
import { HOSTILE, recordPlain, recordSwept, sourceFile } from "./testing/sample-sessions.ts";
import { useStudio } from "./testing/use-studio.ts";

const studio = await useStudio(async (folder, storeDir) => {
  await recordSwept(folder, storeDir);
  await recordPlain(folder, "hostile", { words: HOSTILE });
  await recordPlain(folder, "unpriced", { words: "Use the local model", model: "home-made-7b" });
});
const { home, sessions, open, openSession, analyze } = studio;

async function openEvicted(page, name) {
  await page.getByRole("button", { name: /^Recall/ }).click();
  await page.getByRole("button", { name: /^Evicted/ }).click();
  await items(page).filter({ hasText: name }).last().click();
}

/** How many pixels of a chart have exactly this colour. */
const pixelsOf = (chart, color) =>
  chart.locator("canvas").evaluate((canvas, wanted) => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const [word] = new Uint32Array(
      Uint8Array.from(`${wanted}ff`.match(/\w\w/g), (hex) => Number.parseInt(hex, 16)).buffer,
    );
    return pixels.filter((pixel) => pixel === word).length;
  }, color);

test("sessions can be sorted and searched", async () => {
  const page = await open();
  const titles = () => page.locator("tbody a").allTextContents();
  await page.getByRole("button", { name: "Cost" }).click();
  await eventually(titles).toEqual(["Find the rounding bug", HOSTILE, "Use the local model"]);
  await page.getByRole("button", { name: "Cost" }).click();
  await eventually(titles).toEqual([HOSTILE, "Find the rounding bug", "Use the local model"]);
  await page.getByRole("searchbox").fill("SHOP rounding");
  await eventually(titles).toEqual(["Find the rounding bug"]);
  expect(await page.locator(".sessions tbody tr").innerText()).toMatch(/\$0\.\d+\s+\d+%\s+\$0\.\d+$/);
  await page.getByRole("searchbox").fill("nothing like it");
  await page.getByText("Try fewer words").waitFor();
});

test("a session draws its types, the line without the engine, and its marks", async () => {
  const page = await openSession("rounding");
  const legend = await page.locator(".chart").first().innerText();
  for (const name of ["File reads", "Without the engine", "Sweep", "Cache miss", "Recall", "Compaction"]) {
    expect(legend).toContain(name);
  }
  for (const paint of [
    TYPE_PAINTS["tool-file-read"],
    MARK_PAINTS.sweep,
    MARK_PAINTS.miss,
    MARK_PAINTS.recall,
    MARK_PAINTS.compaction,
  ]) {
    expect(await pixelsOf(contextChart(page), paint.light), paint.name).toBeGreaterThan(5);
  }
  expect(
    await pixelsOf(page.getByRole("slider", { name: "Cost per call" }), BUCKET_PAINTS.cacheWrite.light),
  ).toBeGreaterThan(50);

  await page.getByRole("button", { name: "Use the dark theme" }).click();
  await eventually(() => pixelsOf(contextChart(page), TYPE_PAINTS["tool-file-read"].dark)).toBeGreaterThan(1000);
});

test("a click opens a call, a drag zooms, and the address keeps the call", async () => {
  const page = await openSession("rounding");
  const { x, y, width } = await page.locator(".u-over").first().boundingBox();
  const calls = Number(await contextChart(page).getAttribute("aria-valuemax"));
  const placeOf = (call) => [x + ((call - 0.5) / calls) * width, y + 100];
  await page.mouse.click(...placeOf(3));
  await selectedCall(page).toBe(3);
  const listed = await items(page).allInnerTexts();
  expect(listed).toContainEqual(expect.stringMatching(/money\.js.*File reads · Whole: new in this call/s));
  expect(listed).toContainEqual(expect.stringMatching(/invoice\.js.*Whole: kept until the sweep at call \d+/s));
  expect(listed.join()).not.toContain("orders.js");

  await page.mouse.move(...placeOf(2));
  await page.mouse.down();
  await page.mouse.move(...placeOf(14), { steps: 3 });
  await page.mouse.up();
  await page.getByRole("button", { name: "Show all calls" }).waitFor();
  await page.reload();
  await selectedCall(page).toBe(3);
});

test("an evicted item shows its stub beside its original", async () => {
  const page = await openSession("rounding");
  await openEvicted(page, "src/money.js");
  const panes = page.getByRole("dialog").locator("pre");
  await panes.first().waitFor();
  const [stub, original] = await panes.allTextContents();
  expect(stub).toMatch(/cc_[0-9a-f]{12}/);
  expect(original).toBe(sourceFile("money"));
  expect((await panes.first().boundingBox()).y).toBe((await panes.last().boundingBox()).y);
});

test("the keyboard alone reaches a session, a call and an item", async () => {
  const page = await open();
  async function tabTo(target) {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(20);
      await page.keyboard.press("Tab");
    }
  }
  await tabTo(page.getByRole("link", { name: "rounding" }));
  await page.keyboard.press("Enter");
  await tabTo(contextChart(page));
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await selectedCall(page).toBe(3);
  await page.keyboard.press("]");
  await page.locator(".happened").first().waitFor();
  await tabTo(items(page).nth(1));
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await eventually(() =>
    items(page)
      .nth(1)
      .evaluate((element) => element === document.activeElement),
  ).toBe(true);
});

test.each([
  ["light", 1280],
  ["dark", 375],
])("the %s theme at %i px passes axe and fits the width", async (colorScheme, width) => {
  const page = await open();
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 860 });
  async function check(ready) {
    await ready.first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
  await check(page.getByRole("link", { name: "rounding" }));
  await page.getByRole("link", { name: "rounding" }).click();
  await check(contextChart(page));
  await openEvicted(page, "src/money.js");
  await check(page.getByRole("dialog").locator("pre"));
});

async function expectHostileAsText(url) {
  const page = await openSession("owned", url);
  await items(page).filter({ hasText: "File reads" }).click();
  await eventually(() => page.getByRole("dialog").locator("pre").textContent()).toContain(HOSTILE);
  expect(await page.locator("#app script, #app img").count()).toBe(0);
  await eventually(() => page.title()).toBe(`${HOSTILE} · ContextClaw Studio`);
}

test("a transcript's <script> is shown as text", () => expectHostileAsText(studio.url));

test("a model with no known price gets tokens, and no invented cost", async () => {
  const page = await openSession("local model");
  await page.getByRole("slider", { name: "Tokens per call" }).waitFor();
  expect(await page.locator("main").innerText()).not.toContain("$");
});

test("it goes from empty to a new session, follows its calls, and says so when the server stops", async () => {
  const emptyHome = join(home, "empty");
  const own = await runStudio(emptyHome, []);
  onTestFinished(own.stop);
  const page = await open(own.url);
  await page.getByText("contextclaw studio path/to/transcripts").waitFor();

  const folder = join(emptyHome, ".openclaw/agents/main/sessions");
  mkdirSync(folder, { recursive: true });
  const { agent } = await recordPlain(folder, "new");
  await page.getByRole("link", { name: "Tidy the changelog" }).click();
  await selectedCall(page).toBe(2);
  await agent.say("A third call.");
  await selectedCall(page).toBe(3);

  await page.getByRole("button", { name: "Go to the previous call" }).click();
  await agent.say("A fourth, which leaves the chosen call alone.");
  await page.getByRole("heading", { name: "Call 2 of 4" }).waitFor();

  expect(await own.stop()).toBe(0);
  expect(await page.getByRole("alert").innerText()).toContain("Run contextclaw studio again");
  expect(await contextChart(page).isVisible()).toBe(true);
});

describe("analyze --html", () => {
  const file = join(home, "report.html");
  const url = pathToFileURL(file).href;

  test("writes one private file that works alone and holds no message text", async () => {
    const { stdout } = await analyze("--html", file, "--json");
    expect(statSync(file).mode & 0o077).toBe(0);
    const html = readFileSync(file, "utf8");
    for (const words of ["rounding", "money.js", "moneyOffset", "check.js", "owned", home])
      expect(html).not.toContain(words);

    const page = await open(url);
    expect(await page.locator(".tile-value").first().innerText()).toBe(money(JSON.parse(stdout).cost.total));
    await page.getByRole("link", { name: "swept" }).click();
    await openEvicted(page, "File reads");
    await page.getByText("This report holds no message text").waitFor();
  });

  test("never replaces a transcript that was named in place of the report", async () => {
    const transcript = join(sessions, "swept.jsonl");
    const before = readFileSync(transcript, "utf8");
    await expect(analyze("--html", transcript)).rejects.toThrow("an HTML page");
    expect(readFileSync(transcript, "utf8")).toBe(before);
  });

  test("is private also where it replaces a report that others could read", async () => {
    writeFileSync(file, "<!doctype html>");
    chmodSync(file, 0o666);
    await analyze("--html", file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test("with --html-text holds the text, still as text", async () => {
    await analyze("--html", file, "--html-text");
    await expectHostileAsText(url);
  });
});
