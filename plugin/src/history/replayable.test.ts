import { expect, it } from "vitest";
import { replayable } from "./restore-history.ts";

const user = (content: string) => ({ role: "user", content });
const text = (text: string) => ({ type: "text", text });
const reply = (said: string, more = {}) => ({ role: "assistant", content: [text(said)], ...more });

it("leaves out the host's own notes, failed replies and the details of results", () => {
  const result = { role: "toolResult", content: [text("out")] };
  const whole = [
    user("Go."),
    reply("copy", { provider: "openclaw" }),
    reply("half", { stopReason: "error" }),
    { ...result, details: { aggregated: "raw" } },
  ];
  expect(replayable(whole, [])).toEqual([user("Go."), result]);
});

it("leaves out a heartbeat only if it had nothing to say", () => {
  const poll = user("[OpenClaw heartbeat poll]");
  const alert = [poll, reply("The disk is full.")];
  expect(replayable([poll, reply("HEARTBEAT_OK"), ...alert, poll, reply("NO_REPLY")], [])).toEqual(alert);
});

it("keeps runtime context where the host does", () => {
  const note = { role: "custom", customType: "openclaw.runtime-context", content: "n", details: { carrier: true } };
  expect(replayable([note], [])).toEqual([]);
  expect(replayable([note], [note])).toEqual([note]);
});

it("drops thinking from before a compaction, and no other", () => {
  const summary = { role: "compactionSummary", summary: "So far.", timestamp: 20 };
  const content = [{ type: "thinking", thinking: "Hm." }, text("Yes.")];
  const [before, after] = [10, 30].map((timestamp) => ({ role: "assistant", content, timestamp }));
  expect(replayable([summary, before, after], [])).toEqual([summary, { ...before, content: [text("Yes.")] }, after]);
});
