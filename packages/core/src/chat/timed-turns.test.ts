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
  ["only read through a pipeline", beat(step("exec", { command: "grep -c x inbox.txt 2>/dev/null | tail -1" }))],
  ["only read through a script", beat(step("exec", { code: 'return await read({ path: "a (1).md" })' }))],
  ["only looked at a page", beat(step("browser", { action: "snapshot" }))],
  ["reports no news", beat(step("heartbeat_respond", { notify: false }), "Nothing.")],
  ["is a silent cron job", beat([], "NO_REPLY", "[cron:0a1b2c3d-4e5f Inbox] Check the inbox.")],
])("a timed turn leaves if it %s", (_, turn) => {
  expect(kept(turn)).toEqual([]);
});

it.each([
  ["spoke", beat([], "The disk is full.")],
  ["wrote a file", beat(step("write", { path: "paid.md", content: "Paid." }))],
  ["redirected output", beat(step("exec", { command: "cat a > b" }))],
  ["piped into another program", beat(step("exec", { command: "cat a | sendmail bob | tail -1" }))],
  ["appended through tee", beat(step("exec", { command: "cat a | tee -a b" }))],
  ["edited in place", beat(step("exec", { command: "sed -Ei s/a/b/ notes" }))],
  ["ran a command inside another", beat(step("exec", { command: "cat $(./pay)" }))],
  ["clicked", beat(step("browser", { action: "act", request: { kind: "click" } }))],
  ["did more in a script", beat(step("exec", { code: 'const m = await read({ path: "a" }); MCP.mail.post(m)' }))],
  ["sent a message", beat(step("message", { text: "Hello" }))],
  ["reports news", beat(step("heartbeat_respond", { notify: true }))],
  ["was typed by the user", beat([], "NO_REPLY", `What does ${POLL} mean?`)],
])("a timed turn stays if it %s", (_, turn) => {
  expect(kept(turn)).toEqual(turn);
});

it.each([
  ["exec", { command: "./check-mail" }, 1],
  ["exec", { code: 'return (await MCP.mail.list({})).length + (await read({ path: "a" })).length' }, 1],
  ["exec", { code: 'await message(await read({ path: "a" }))' }, 3],
  ["mcp__mail__search_threads", { query: "is:unread" }, 1],
  ["cron", { action: "list" }, 1],
  ["search_and_replace", { query: "a" }, 3],
  ["message", { action: "send", text: "Take your pills." }, 3],
])("of three silent turns that call %s with %j, keeps %i", (name, args, count) => {
  const turns = (length) => Array.from({ length }, () => beat(step(name, args))).flat();
  expect(kept(turns(3))).toEqual(turns(count));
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
