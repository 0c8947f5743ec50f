import { launchChromium } from "@contextclaw/studio/testing/launch-chromium";
import { describe, expect, it, onTestFinished } from "vitest";
import { openChat } from "./testing/chat.ts";
import { fetchUnpooled } from "./testing/fetch-unpooled.ts";
import { useHost } from "./testing/host.ts";
import { evictNotes } from "./testing/wire.ts";

const host = await useHost();
const PAGE = `${host.url}/plugins/contextclaw/studio`;
const SESSIONS = `${host.url}/plugins/contextclaw/data/sessions`;

describe("Studio in the gateway", () => {
  it("gives its page only to the gateway's users, and its data only to that page", async () => {
    expect((await fetchUnpooled(PAGE)).status).toBe(401);
    expect((await fetchUnpooled(SESSIONS)).status).toBe(401);
    expect((await fetchUnpooled(`${SESSIONS}?token=wrong`)).status).toBe(401);
    const page = await (await fetchUnpooled(PAGE, { headers: { authorization: `Bearer ${host.token}` } })).text();
    expect((await fetchUnpooled(`${SESSIONS}?token=${/"token":"([\w-]+)"/.exec(page)[1]}`)).status).toBe(200);
  });

  it("is a tab of the Control UI that follows a conversation from its database, shows a stub beside its original, and keeps its place", async () => {
    const chat = openChat(host);
    const { stub, original, notes } = await evictNotes(host, chat);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1500, height: 950 }, colorScheme: "dark" });
    page.setDefaultTimeout(120_000);
    await page.goto(`${host.url}/contextclaw#token=${host.token}`);
    const studio = page.frameLocator('iframe[title="ContextClaw"]');

    await studio.getByRole("searchbox").fill(chat.key);
    await studio.getByRole("row").filter({ hasText: chat.key }).getByRole("link").click();
    await studio.getByRole("heading", { name: `of ${chat.requests.length}` }).waitFor();

    // A change of settings reloads the plugin, which ends the page's token.
    await host.configurePlugin({ compression: "off" });
    onTestFinished(() => host.configurePlugin({ compression: null }));
    await chat.say("One more thing.");
    await studio.getByRole("heading", { name: `Call ${chat.requests.length} of` }).waitFor();

    await studio.getByRole("button", { name: /^Evicted/ }).click();
    await studio.getByRole("listitem").getByRole("button", { name: notes.path }).first().click();
    const panes = studio.getByRole("dialog").locator("pre");
    await panes.first().waitFor();

    expect(await panes.allTextContents()).toEqual([stub, original]);

    // The frame has no storage, and a reload of the Control UI makes a new one without a fragment.
    await studio.getByRole("button", { name: "Close" }).click();
    await studio.getByRole("button", { name: "Go to the previous call" }).click();
    const noted = page.waitForResponse(/theme%3Dlight/);
    await studio.getByRole("button", { name: "Use the light theme" }).click();
    await noted;
    await page.reload();
    await studio.getByRole("heading", { name: `Call ${chat.requests.length - 1} of` }).waitFor();
    await studio.getByRole("button", { name: /^Evicted/, pressed: true }).waitFor();
    expect(await studio.locator("html").getAttribute("data-theme")).toBe("light");
    await studio.getByRole("link", { name: "Sessions" }).click();
    expect(await studio.getByRole("searchbox").inputValue()).toBe(chat.key);
    await page.evaluate(() => history.back());
    await studio.getByRole("heading", { name: `Call ${chat.requests.length - 1} of` }).waitFor();
  });
});
