/** The parts of the page, found as a user would name them. */
import type { FrameLocator, Page } from "playwright-core";
import { expect } from "vitest";

type Studio = Page | FrameLocator;

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 30_000 });
export const button = (page: Studio, name: string | RegExp) => page.getByRole("button", { name });
export const contextChart = (page: Studio) => page.getByRole("slider", { name: "Context by type" });
export const selectedCall = (page: Studio) =>
  eventually(async () => Number(await contextChart(page).getAttribute("aria-valuenow")));
export const rowsOf = (page: Studio, name: string) => page.getByRole("list", { name }).getByRole("button");
export const items = (page: Studio) => rowsOf(page, "Items in the window");
export const events = (page: Studio, kind: string) =>
  page.locator(".events").getByRole("button", { name: new RegExp(`^${kind}`) });
export const topDialog = (page: Studio) => page.getByRole("dialog").last();

/** The texts that the top dialog shows, once they have loaded. */
export async function panesOf(page: Studio): Promise<string[]> {
  const panes = topDialog(page)
    .locator("pre")
    .filter({ hasNotText: /^Loading…$/ });
  await panes.first().waitFor();
  return panes.allTextContents();
}
