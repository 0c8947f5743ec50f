/** "What should I change?", in a browser. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { liveSession, turns } from "@contextclaw/insight/testing/live-session";
import { entry, header, jsonl } from "@contextclaw/insight/testing/transcripts";
import { expect, it } from "vitest";
import { money } from "./format.ts";
import { useStudio } from "./testing/use-studio.ts";

const entriesOf = (script) => liveSession(script).session.stretches[0].messages.map((message) => entry(message));
const paused = turns(12, { after: 10, prompt: "Go on after a pause" });
const RULES = "C:\\Users\\someone\\shop\\AGENTS.md";

const { sessions, home, open, openSession, analyze } = await useStudio(async (folder) => {
  const prefix = { parts: [{ kind: "memory", name: RULES, tokens: 6000 }] };
  const [first, ...rest] = entriesOf(paused);
  writeFileSync(join(folder, "paused.jsonl"), jsonl([header("paused"), { ...first, prefix }, ...rest]));
  writeFileSync(join(folder, "quick.jsonl"), jsonl([header("quick"), ...entriesOf(turns(3, { prompt: "Be quick" }))]));
});

const card = (page) => page.getByRole("region", { name: "What should I change?" });
const whatIf = async (page, name) => card(page).getByRole("row", { name }).getByRole("cell").first().innerText();

it("gives the advice and the what-ifs of analyze, on the page and in a report that holds no path", async () => {
  const file = join(home, "report.html");
  const { advice, replayed } = JSON.parse((await analyze("--json", "--html", file)).stdout);
  expect(advice.map(({ kind }) => kind).sort()).toEqual(["longer-cache", "memory-file", "old-results"]);
  expect(readFileSync(file, "utf8")).not.toContain("someone");
  for (const [url, rules] of [
    [undefined, RULES],
    [pathToFileURL(file).href, "AGENTS.md"],
  ]) {
    const page = await open(url);
    expect(await whatIf(page, /^Recorded/)).toBe(money(replayed.recorded));
    expect(await whatIf(page, /balanced/)).toBe(money(replayed.whatIf[1].cost));
    expect(await card(page).locator(".saving b").allInnerTexts()).toEqual(advice.map(({ cost }) => money(cost)));
    expect(await card(page).innerText()).toContain(`Cut ${rules} to`);
    const ends = await card(page)
      .getByRole("img")
      .locator("polyline")
      .evaluateAll((lines) => lines.map(({ points }) => 100 - points[points.length - 1].y));
    expect(ends.map((end) => end / ends[0])).toEqual(replayed.whatIf.map(({ bill }) => expect.closeTo(bill, 3)));
  }
});

it("replays one session by itself, at phone width too, and again once it has grown", async () => {
  const page = await openSession("Be quick", undefined, { viewport: { width: 375, height: 740 } });
  await whatIf(page, /long cache/);
  expect(await card(page).innerText()).toMatch(/No change that was tried.*A simulation of 6 calls/s);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  appendFileSync(join(sessions, "quick.jsonl"), jsonl(entriesOf(turns(4, { prompt: "Be quick" })).slice(-4)));
  await card(page).getByText("A simulation of 8 calls").waitFor();
});
