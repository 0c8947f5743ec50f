import { buildLedger, statusOf } from "@contextclaw/insight";
import { converse } from "@contextclaw/insight/testing/converse";
import { expect, test } from "vitest";
import { statusView } from "./status-view.ts";

test("shows what is cold, the next sweep, a loss as a loss, and a bypassed engine", async () => {
  const { session, journal, status } = await converse({ preset: "classic", rules: [{ digestAfter: { turns: 5 } }] });
  const view = (at: number) => {
    const record = { journal, status: { ...status, at }, location: "memory" };
    return statusView(statusOf(buildLedger(session, { journal }), record), status.at + 30_000).join("\n");
  };
  expect(view(status.at)).toMatch(
    /Last assembled +30 s ago.*Cold.*tool-file-read: \d+ items.*Next sweep +\S.*Net savings +-\$/s,
  );
  expect(view(status.at)).not.toContain("Bypassed");
  expect(view(status.at - 2000)).toMatch(/Bypassed +2 calls/);
});
