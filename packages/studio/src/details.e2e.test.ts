/** What Studio shows of the engine's work, and all that opens from a call. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entry, header, jsonl, reply, usage, user } from "@contextclaw/insight/testing/transcripts";
import { startRig } from "@contextclaw/proxy/testing/rig";
import { startValkey } from "@contextclaw/store/testing/valkey-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { button, contextChart, events, items, panesOf, rowsOf, topDialog } from "./testing/locators.ts";
import { accessibilityFaults } from "./testing/open-page.ts";
import { runStudio } from "./testing/run-studio.ts";
import { recordChatty, recordFolded, recordSwept, sourceFile } from "./testing/sample-sessions.ts";
import { useStudio } from "./testing/use-studio.ts";

/** It goes on from a message that is not in the file, and its first reply has thinking that the provider hid. */
const RESUMED = [
  header("resumed"),
  entry(user("Where were we?"), "a", "missing"),
  entry(reply(usage(0, 0, 150_000, 5), undefined, { content: [{ type: "thinking", thinking: "" }] }), "b", "a"),
  entry(user("Go on"), "c", "b"),
  entry(reply(usage(0, 150_000, 10, 5)), "d", "c"),
];

const GEMINI = [
  { sessionId: "gemini-session", projectHash: "0" },
  { id: "a", type: "user", content: [{ text: "Hello, twins" }] },
  { id: "b", type: "gemini", content: "Hi.", model: "gemini-2.5-pro", tokens: { input: 100, output: 5 } },
];

const studio = await useStudio(async (folder, storeDir) => {
  await recordFolded(folder, storeDir);
  await recordChatty(folder);
  writeFileSync(join(folder, "resumed.jsonl"), jsonl(RESUMED));
  writeFileSync(join(folder, "session-gemini.jsonl"), jsonl(GEMINI));
});

async function openElsewhere(title: string, args: string[]) {
  const { url, stop } = await runStudio(join(studio.home, "empty"), args);
  onTestFinished(stop);
  return studio.openSession(title, url);
}

test("a fold opens from its event, with its index and its steps, and each of those opens", async () => {
  const page = await studio.openSession("Check every part");
  await events(page, "Fold").first().click();
  await page
    .locator(".call")
    .getByRole("button", { name: /^Fold\. An index/ })
    .click();
  const [index] = await panesOf(page);
  expect(index).toMatch(/^\[contextclaw: the fold cc_.*part0\.js/s);
  expect(await topDialog(page).getAttribute("aria-label")).toMatch(/^Fold of \d\d steps$/);
  expect(await accessibilityFaults(page)).toEqual([]);

  const steps = rowsOf(page, "Steps in the fold");
  while (await button(topDialog(page), /^Show more/).count()) await button(topDialog(page), /^Show more/).click();
  const results = steps.filter({ hasText: "File reads" });
  expect(new Set(await steps.locator(".tokens").allInnerTexts())).not.toContainEqual(expect.stringMatching(/\b0$/));
  // One of the results bears the index in the ledger, and must open as itself all the same.
  for (const part of [0, 27, (await results.count()) - 1]) {
    await results.nth(part).click();
    await page.getByRole("dialog", { name: `part${part}.js` }).waitFor();
    expect(await panesOf(page)).toEqual([sourceFile(`part${part}`, 20)]);
    await button(topDialog(page), "Close").click();
    await page.getByRole("dialog").nth(1).waitFor({ state: "detached" });
  }
  expect(await panesOf(page)).toEqual([index]);
});

test("an item has one size in the list, the map and its dialog, whichever call is picked", async () => {
  const page = await studio.openSession("Chat a lot");
  const sizes = [];
  for (const key of ["End", "PageDown"]) {
    await contextChart(page).press(key);
    const [row, block] = [
      items(page).filter({ hasText: "big.js" }).first(),
      page.locator(".treemap [title*='big.js']"),
    ];
    sizes.push(await row.locator(".tokens").innerText(), await block.locator("span").last().innerText());
    await block.click();
    await panesOf(page);
    for (const text of [await block.getAttribute("title"), await topDialog(page).locator("h3").innerText()])
      sizes.push(/about (\S+) tokens/.exec(text)[1]);
    await page.keyboard.press("Escape");
  }
  expect([...new Set(sizes)]).toEqual([expect.stringMatching(/^[1-9]/)]);
  await contextChart(page).press("End");
  await page.getByText(/The provider counted \d+% more/).waitFor();
});

test("the map's blocks of small items and of the system prompt open", async () => {
  const page = await studio.openSession("Chat a lot");
  await page.locator(".treemap [title*='small items'][title*=User]").click();
  await rowsOf(page, "Small items").filter({ hasText: "Chat a lot" }).click();
  expect(await panesOf(page)).toEqual(["Chat a lot"]);
  await page.reload();
  await page.locator(".treemap [title^='System prompt']").click();
  expect(await topDialog(page).innerText()).toMatch(/Every request starts with.*Not itemised.*100%\s+9k/s);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a resumed session's unseen history is no system prompt, and an item without a size says why", async () => {
  const page = await studio.openSession("Where were we?");
  expect(await items(page).filter({ hasText: "Thinking" }).locator(".tokens").innerText()).toBe("no text");
  await page.locator(".treemap button").first().click();
  expect(await topDialog(page).innerText()).toMatch(/^Sent, but not recorded.*about 1\d\dk tokens.*resumed session/s);
});

test("a session is found by the name of its program", async () => {
  const page = await studio.open();
  await page.getByRole("searchbox").fill("gemini-cli");
  await page.getByRole("row", { name: /Hello, twins.*Gemini CLI/ }).waitFor();
});

test("bars that are cut off bear their costs, also side by side, and times have dates", async () => {
  const page = await studio.openSession("Chat a lot");
  const costs = [];
  for (const miss of await events(page, "Cache miss").filter({ hasText: "expired" }).all()) {
    await miss.click();
    expect(await miss.innerText()).toMatch(/Apr 2, 2026, \d\d:\d\d:\d\d/);
    costs.push(`↑${await page.locator(".facts dd").nth(1).innerText()}`);
  }
  expect(costs).toHaveLength(2);
  expect(await page.locator(".cut").allInnerTexts()).toEqual(expect.arrayContaining(costs));
  expect(await page.locator(".call .when").innerText()).toContain("Apr 2, 2026");
  await contextChart(page).hover();
  expect(await page.locator(".tooltip").innerText()).toContain("Apr 2, 2026");
});

const BRIEF = `A long brief. ${"Some more of it. ".repeat(2000)}`;

test("a call shows the lifetime that the proxy asked for, the client's own, and why", async () => {
  const rig = await startRig();
  const agent = rig.agent();
  // The scripted cache knows no lifetimes, so the reply is billed for the one that the request asks for.
  rig.model.play(({ body }) => {
    const isLong = body.messages.at(-1).content.at(-1).cache_control.ttl === "1h";
    return { text: "Done.", usage: { cacheRead: 0, cacheWrite: 9000, cacheWrite1h: isLong ? 9000 : 0 } };
  });
  for (const words of [BRIEF, "Two", "Three"]) {
    rig.wait(20);
    await agent.say(words);
  }
  const page = await openElsewhere("A long brief", [rig.recordsDir, "--store-dir", rig.storeDir]);
  expect(await events(page, "Cache plan").innerText()).toContain("1 hour, where the client would have had 5 minutes");
  await button(page, /^Cached for 1 hour/).click();
  const shown = await topDialog(page).innerText();
  expect(shown).toMatch(/Messages\s+1 hour\s+The client alone\s+5 minutes\s+Why\s+Over the session's pauses/);
  expect(shown).toMatch(/Pauses of over 5 minutes\s+20 minutes, 20 minutes/);
  expect(shown).toMatch(/latest plan.*Messages\s+1 hour/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await contextChart(page).press("Home");
  await button(page, /^Cached for 5 minutes/).waitFor();
});

test("keep-alives are shown with their cost, in the call that they repeated", async () => {
  const models = { "claude-*": { longCache: { ttlMs: 3_600_000, cacheWrite: 100 } } };
  const rig = await startRig({ settings: { cachePlan: "keep-warm", models } });
  const agent = rig.agent();
  await agent.say(BRIEF);
  rig.wait(7);
  // A reply that takes four minutes makes the first keep-alive due at once.
  rig.model.play(() => {
    rig.wait(4);
    return "Done.";
  });
  await agent.say("Two");
  await vi.waitUntil(() => rig.transcripts()[0].some(({ type }) => type === "keep_alive"), 30_000);
  const { cacheRead } = rig.last().usage;

  const page = await openElsewhere("A long brief", [rig.recordsDir, "--store-dir", rig.storeDir]);
  expect(await page.locator(".chart").last().innerText()).toContain("Keep-alives");
  await button(page, /^Cached for.*1 keep-alive/).click();
  const shown = await topDialog(page).innerText();
  expect(Number(/Keep-alives after it\s+1 · \S+ tokens · \$(\S+)/.exec(shown)[1])).toBeCloseTo(cacheRead * 0.3e-6, 3);
  expect(shown).toMatch(/Every 4 minutes, at most \d+ time/);
});

test("with a Redis store, sweeps are shown and an original is read from it", async () => {
  const server = await startValkey();
  onTestFinished(server.stop);
  const folder = join(studio.home, "redis");
  mkdirSync(folder);
  const file = await recordSwept(folder, undefined, { store: server.url, compression: "eco" });
  const page = await openElsewhere("rounding", [file, "--store", server.url]);
  await events(page, "Sweep").last().waitFor();
  for (const key of ["Home", "PageUp"]) await contextChart(page).press(key);
  await items(page).filter({ hasText: "Compressed" }).click();
  expect((await panesOf(page)).map((text) => text.includes("RUN   TestTotal77"))).toEqual([false, true]);
});
