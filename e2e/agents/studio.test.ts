/** Studio on what real agents leave behind, found with no set-up. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, events, items, panesOf, rowsOf, topDialog } from "@contextclaw/studio/testing/locators";
import { runStudio } from "@contextclaw/studio/testing/run-studio";
import { useBrowser } from "@contextclaw/studio/testing/use-studio";
import { middleOf } from "@contextclaw/wire/testing/workbench";
import { afterAll, expect, test } from "vitest";
import { setUpClaude } from "./testing/claude.ts";
import { setUpCodex } from "./testing/codex.ts";
import { foldIn, RULE, stubsIn, survey } from "./testing/long-session.ts";
import { setUpOpenCode } from "./testing/opencode.ts";
import { newUser, write } from "./testing/user.ts";

const user = await newUser({ bindThinking: true });
const [browser, studio] = await Promise.all([useBrowser(), runStudio(user.home, [])]);
afterAll(async () => {
  await studio.stop();
  await user.remove();
});

test("OpenCode's database: the fold and the stubs are those that the model was sent", async () => {
  setUpOpenCode(user);
  const openCode = (args: string[], script) =>
    user.run("contextclaw", ["run", "opencode", "--", "run", ...args], script);
  await openCode([RULE], survey(user, "filePath"));
  const [sent] = (await openCode(["--continue", "Go on."], "Done.")).requests;

  const page = await browser.openSession("Survey the parts", studio.url);
  expect(await page.locator(".heading").innerText()).toContain("OpenCode");
  for (const kind of ["Sweep", "Fold"]) await events(page, kind).first().waitFor();
  await button(page, /^Evicted/).click();
  await items(page).filter({ hasText: "part23.ts" }).click();
  expect(await panesOf(page)).toEqual([stubsIn(sent).at(-1), expect.stringContaining(middleOf("part23.ts"))]);
  await page.keyboard.press("Escape");

  await items(page).filter({ hasText: "Fold of" }).click();
  expect(await panesOf(page)).toEqual([foldIn(sent)]);
  await rowsOf(page, "Steps in the fold")
    .filter({ hasText: /part1\.ts.*File reads/ })
    .click();
  await page.getByRole("dialog", { name: "part1.ts" }).waitFor();
  expect(await panesOf(page)).toEqual([expect.stringContaining(middleOf("part1.ts"))]);
});

test("Claude Code's attachments are items, and its prefix opens into parts", async () => {
  setUpClaude(user);
  write(join(user.project, "CLAUDE.md"), "Always use tabs.");
  await user.run("claude", ["-p", "Hello, Claude."], "Hi.");

  const page = await browser.openSession("Hello, Claude", studio.url);
  await items(page).filter({ hasText: "Instruction files" }).click();
  expect(await panesOf(page)).toEqual([expect.stringContaining("Always use tabs.")]);
  await page.keyboard.press("Escape");
  await page.locator(".treemap button").first().click();
  expect(await topDialog(page).innerText()).toMatch(/What is in it.*Built-in tools.*listed as items.*CLAUDE\.md/s);

  const report = join(user.home, "report.html");
  await user.run("contextclaw", ["analyze", "--html", report]);
  for (const name of ["CLAUDE.md", user.home]) expect(readFileSync(report, "utf8")).not.toContain(name);
});

test("Codex's base instructions are an item", async () => {
  // Its own provider would try a WebSocket, which the scripted model does not speak.
  setUpCodex(
    user,
    `model_provider = "mine"\nmodel_providers.mine = { name = "Mine", base_url = "${user.model.url}/v1" }`,
  );
  await user.run("codex", ["exec", "--skip-git-repo-check", "Hello, Codex."], "Hi.");

  const page = await browser.openSession("Hello, Codex", studio.url);
  await items(page).filter({ hasText: "Base instructions" }).click();
  expect(await panesOf(page)).toEqual([expect.stringContaining("You are Codex")]);
});
