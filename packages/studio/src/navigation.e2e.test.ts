/** Getting about in Studio: what a reload and Back keep, and a phone. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, contextChart, eventually, items, selectedCall } from "./testing/locators.ts";
import { recordPlain, recordSwept } from "./testing/sample-sessions.ts";
import { useStudio } from "./testing/use-studio.ts";

const studio = await useStudio(async (folder, storeDir) => {
  await recordSwept(folder, storeDir);
  for (let chore = 0; chore < 20; chore++) await recordPlain(folder, `chore-${chore}`, { words: `Chore ${chore}` });
});

const scrollOf = (page: Page) => page.evaluate(() => Math.round(scrollY));
const themeOf = (page: Page) => page.locator("html").getAttribute("data-theme");
const zoomOf = (page: Page) => /zoom=([\d-]+)/.exec(page.url())?.[1];
const contextPicture = (page: Page) =>
  contextChart(page)
    .locator("canvas")
    .evaluate((canvas) => canvas.toDataURL());

async function scrollTo(page: Page, top: number) {
  await page.evaluate((y) => window.scrollTo(0, y), top);
  await page.waitForURL(new RegExp(`op=${top}`));
}

async function report() {
  const file = join(studio.home, "report.html");
  await studio.analyze("--html", file, "--html-text");
  return pathToFileURL(file).href;
}

test.each([
  ["the server's page", () => studio.url],
  ["a report", report],
])("%s keeps search, sort, call, zoom, scroll and theme over a reload and Back", async (_, urlOf) => {
  const url = await urlOf();
  const page = await studio.open(url, { viewport: { width: 1280, height: 600 } });
  const list = async () => ({
    search: await page.getByRole("searchbox").inputValue(),
    sort: await page.locator("[aria-sort]").innerText(),
    rows: await page.locator(".sessions tbody tr").count(),
    top: await scrollOf(page),
  });
  const arranged = { search: "sonnet", sort: "Calls", rows: 21, top: 150 };
  await page.getByRole("searchbox").fill("sonnet");
  await button(page, "Calls").click();
  await eventually(list).toEqual({ ...arranged, top: 0 });
  await scrollTo(page, 150);
  await page.reload();
  await eventually(list).toEqual(arranged);

  await page.getByRole("link", { name: "rounding" }).click();
  await contextChart(page).waitFor();
  expect(await scrollOf(page)).toBe(0);
  await button(page, "Use the dark theme").click();
  for (const key of ["Home", "PageUp", "+"]) await contextChart(page).press(key);
  await button(page, "Newest").click();
  await scrollTo(page, 200);
  const session = async () => ({
    call: await contextChart(page).getAttribute("aria-valuenow"),
    zoomed: await button(page, "Show all calls").count(),
    listing: await page.locator(".segments [aria-pressed=true]").innerText(),
    top: await scrollOf(page),
    theme: await themeOf(page),
  });
  const left = { call: "5", zoomed: 1, listing: "Newest", top: 200, theme: "dark" };
  await page.reload();
  await eventually(session).toEqual(left);

  await page.goBack();
  await eventually(list).toEqual(arranged);
  expect(await themeOf(page)).toBe("dark");
  await page.goForward();
  await eventually(session).toEqual(left);
  await page.getByRole("link", { name: "Sessions" }).click();
  await eventually(list).toEqual(arranged);

  await page.goto(url);
  await eventually(() => themeOf(page)).toBe("dark");
});

test("an address with nonsense in it shows the whole session", async () => {
  const page = await studio.openSession("rounding");
  const calls = Number(await contextChart(page).getAttribute("aria-valuemax"));
  await page.goto(`${page.url()}/9999?zoom=0-99999&listing=none&top=x&theme=pink&items=-1`);
  await page.reload();
  await selectedCall(page).toBe(calls);
  expect([await button(page, "Show all calls").count(), await themeOf(page)]).toEqual([0, "light"]);
  expect(await items(page).count()).toBeGreaterThan(1);
});

test("new calls leave the zoom alone, also while the latest is followed", async () => {
  const { agent } = await recordPlain(studio.sessions, "growing", { words: "Keep going", model: "claude-opus-4-6" });
  for (let call = 0; call < 18; call++) await agent.say("On.");
  const page = await studio.openSession("Keep going");
  await button(page, "Zoom in").click();
  await button(page, "Show all calls").waitFor();
  const picture = await contextPicture(page);
  await agent.say("And on.");
  await selectedCall(page).toBe(21);
  expect([zoomOf(page), (await contextPicture(page)) === picture]).toEqual(["11-20", true]);
});

describe("on a phone", () => {
  const [width, height] = [360, 640];
  const PHONE = { viewport: { width, height }, hasTouch: true, isMobile: true };

  test("the tooltip stays on the screen, wherever a chart is tapped", async () => {
    const page = await studio.openSession("rounding", studio.url, PHONE);
    for (const plot of await page.locator(".u-over").all()) {
      await plot.evaluate((element) => element.scrollIntoView({ block: "end" }));
      for (const share of [0.02, 0.45, 0.98]) {
        await plot.tap({ position: { x: (await plot.boundingBox()).width * share, y: 50 } });
        const box = await page.locator(".tooltip").boundingBox();
        expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(0);
      }
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  test("a swipe over a chart or over the items scrolls the page", async () => {
    const page = await studio.openSession("rounding", studio.url, PHONE);
    const device = await page.context().newCDPSession(page);
    await contextChart(page).tap();
    for (const target of [contextChart(page), page.locator(".u-over").last(), items(page).nth(2)]) {
      await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const before = await scrollOf(page);
      const touch = (type, y?) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: width / 2, y }] : [] });
      await touch("touchStart", height / 2);
      for (let moved = 30; moved <= 150; moved += 30) await touch("touchMove", height / 2 - moved);
      await eventually(() => scrollOf(page)).toBeGreaterThan(before + 100);
      await touch("touchCancel");
    }
    expect(await page.locator(".tooltip").count()).toBe(0);
  });
});
