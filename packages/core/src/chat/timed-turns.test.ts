import { expect, it } from "vitest";
import { text } from "../testing/conversation.ts";
import { withoutIdleTurns } from "./timed-turns.ts";

const POLL = "[OpenClaw heartbeat poll]";
const user = (...texts) => ({ role: "user", content: texts.map(text) });
const reply = (words) => ({ role: "assistant", content: [text(words)] });
const step = (name, args) => [
  { role: "assistant", content: [{ type: "toolCall", id: "c", name, arguments: args }] },
  { role: "toolResult", toolCallId: "c", toolName: name, content: [text("ok")] },
];
const beat = (steps, words = "NO_REPLY", opener = POLL) => [user(opener), ...steps, reply(words)];
const CHAT = [user("Hello."), reply("Hi.")];
const kept = (messages, goesOn = false) => withoutIdleTurns([...CHAT, ...messages], goesOn).messages.slice(2);

it.each([
  ["is silent", beat([])],
  ["only acknowledges", beat([], "HEARTBEAT_OK all quiet")],
  ["only read", beat(step("read", { path: "HEARTBEAT.md" }))],
  ["only read through the shell", beat(step("exec", { command: "cat inbox.txt" }))],
  ["reports no news", beat(step("heartbeat_respond", { notify: false }), "Nothing.")],
  ["is a silent cron job", beat([], "NO_REPLY", "[cron:0a1b2c3d-4e5f Inbox] Check the inbox.")],
])("a timed turn leaves if it %s", (_, turn) => {
  expect(kept(turn)).toEqual([]);
});

it.each([
  ["spoke", beat([], "The disk is full.")],
  ["wrote a file", beat(step("write", { path: "paid.md", content: "Paid." }))],
  ["redirected output", beat(step("exec", { command: "cat a > b" }))],
  ["sent a message", beat(step("message", { text: "Hello" }))],
  ["reports news", beat(step("heartbeat_respond", { notify: true }))],
  ["was typed by the user", beat([], "NO_REPLY", `What does ${POLL} mean?`)],
])("a timed turn stays if it %s", (_, turn) => {
  expect(kept(turn)).toEqual(turn);
});

it("keeps a command that may have changed something, but not each repetition of it", () => {
  const check = () => beat(step("exec", { command: "./check-mail" }));
  expect(kept([...check(), ...check(), ...check()])).toEqual(check());
});

it("keeps the turn that is still running", () => {
  expect(kept([user(POLL)], true)).toEqual([user(POLL)]);
});

it("keeps the user's words where the host has joined them to a heartbeat's prompt", () => {
  const joined = { ...user("Call me at noon.", POLL), provenance: { kind: "internal_system" } };
  expect(kept([joined, reply("NO_REPLY")])).toEqual([user("Call me at noon.")]);
  expect(kept([user(POLL, "Call me."), reply("Yes.")])).toEqual([user("Call me."), reply("Yes.")]);
});

it("drops the thinking of a turn that stays, where the model has bound it to the brief", () => {
  const thought = (model) => ({
    role: "assistant",
    model,
    content: [{ type: "thinking", thinking: "So." }, text("Late.")],
  });
  expect(kept([user(POLL), thought("claude-opus-5-5")])[1].content).toEqual([text("Late.")]);
  expect(kept([user(POLL), thought("claude-sonnet-4-6")])[1].content).toHaveLength(2);
});
