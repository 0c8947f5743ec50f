import { describe, expect, it } from "vitest";
import { apply } from "../apply.ts";
import { readHistory } from "../history/history.ts";
import { scanMessage } from "../history/scan.ts";
import { JournalState } from "../journal-state.ts";
import { blocksOf } from "../messages.ts";
import { createRuleBook } from "../retain/rule-book.ts";
import { parseSettings } from "../settings/parse-settings.ts";
import { Conversation, isStub, NO_CACHE } from "../testing/conversation.ts";
import { readOwnOutput } from "./inserts.ts";
import { plan } from "./plan.ts";
import { readRequest } from "./request.ts";

const newSession = () => ({
  decided: new JournalState(false),
  loaded: true,
  status: undefined,
  unsavedDrops: new Set(),
  unshrinkable: new Set(),
});

function planFor({ messages, now }, request = {}, { session = newSession(), ...given } = {}) {
  const settings = parseSettings(given);
  const history = readHistory(
    messages,
    messages.map((message) => scanMessage(message)),
  );
  const asked = readRequest(
    { sessionId: "s", messages, tariff: NO_CACHE, ...request },
    readOwnOutput(messages, session.decided),
    history,
    settings,
    now,
  );
  return plan(asked, session, { book: createRuleBook(settings), storeIsUp: true });
}

/** A read at message 2 that has come due, with thinking in every reply before and after it. */
function oldRead({ startsTurn = true } = {}) {
  const chat = new Conversation();
  chat.user();
  chat.read("cart");
  chat.idle(40);
  if (startsTurn) chat.nextTurn();
  for (const [at, { role, content }] of chat.messages.entries())
    if (role === "assistant") content.unshift({ type: "thinking", thinking: `At ${at}.`, thinkingSignature: "s" });
  return chat;
}

const kindsOf = ({ edits }) => [...new Set(edits.map(({ kind }) => kind))].sort();
const thoughtsIn = (messages) => messages.flatMap(blocksOf).flatMap((block) => block.thinking ?? []);

it("changes nothing that it is given, and so plans the same again", async () => {
  const [chat, session] = [oldRead(), newSession()];
  const request = [chat, { model: "claude-opus-5-6" }, { session }];
  const first = await planFor(...request);
  expect(kindsOf(first)).toEqual(["drop", "replace"]);
  expect(session).toEqual(newSession());
  expect(chat.messages).toEqual(oldRead().messages);
  expect(await planFor(...request)).toEqual(first);
});

describe("where the model binds its thinking", () => {
  it("keeps the thinking before the first edit, and none after it", async () => {
    const chat = oldRead();
    const sent = apply(chat.messages, (await planFor(chat, { model: "claude-opus-5-6" })).edits);
    expect(isStub(sent[2])).toBe(true);
    expect(thoughtsIn(sent)).toEqual(["At 1."]);
  });

  it("knows that from a setting for its provider", async () => {
    const settings = { models: { "corp/*": { like: "claude-opus-5-6" } } };
    const waits = async (provider) =>
      (await planFor(oldRead({ startsTurn: false }), { model: "deploy-a", provider }, settings)).status.report.waiting
        ?.reason;
    expect([await waits("corp"), await waits("other")]).toEqual(["thinking-bound", undefined]);
  });

  it("edits nothing before thinking that the host cannot drop", async () => {
    expect((await planFor(oldRead(), { model: "claude-opus-5-6", can: { drop: false } })).edits).toEqual([]);
  });

  it("gives up GPT-6.2's running turn only for the token budget", async () => {
    const running = oldRead({ startsTurn: false });
    const { status } = await planFor(running, { model: "gpt-6.2-sol" });
    expect(status.report.waiting.reason).toBe("thinking-bound");
    expect(kindsOf(await planFor(running, { model: "gpt-6.2-sol", tokenBudget: 1500 }))).toEqual(["replace"]);
    expect(kindsOf(await planFor(running, { model: "gpt-5.6" }))).toEqual(["replace"]);
    expect(kindsOf(await planFor(oldRead(), { model: "gpt-6.2-sol" }))).toEqual(["replace"]);
  });
});

it("neither makes nor records an insert that the host cannot take", async () => {
  const [chat, session] = [oldRead(), newSession()];
  session.decided = session.decided.after((await planFor(chat)).entries);
  chat.nextTurn("What was in src/cart.ts?");
  const planWith = (can) => planFor(chat, { can }, { session, rehydrate: true });
  expect(kindsOf(await planWith({}))).toEqual(["insert", "replace"]);
  expect(await planWith({ insert: false })).toMatchObject({ edits: [{ kind: "replace" }], entries: [] });
});

it("weighs thinking that has only a signature", async () => {
  const tokensWith = async (thinkingSignature) => {
    const chat = new Conversation();
    chat.user();
    chat.reply("", { content: [{ type: "thinking", thinking: "", thinkingSignature }] });
    return (await planFor(chat)).status.report.viewTokens;
  };
  expect((await tokensWith("Qm9v".repeat(1300))) - (await tokensWith("s"))).toBe(1000);
});
