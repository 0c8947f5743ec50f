import { describeHistory, estimateTokens, RECALL_TOOL, SYSTEM_ADDITION } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore } from "@contextclaw/store";
import { fileText, MINUTE, MODEL, reply, START, sessionOf, step, usage, user } from "./transcripts.ts";

const SYSTEM_TOKENS = 4000;

/**
 * A conversation of file reads, billed by a cache that holds the last request for five minutes. With `settings` the
 * real engine assembles each request, so that two runs differ by exactly what it saved. `beats` is the number of
 * idle heartbeats after each turn, half an hour apart.
 */
export async function converse(
  settings: object | undefined,
  { pauseBefore = -1, recallAt = -1, turns = 12, can = {}, beats = 0 } = {},
) {
  const store = openStore({ store: "memory" });
  const engine = settings && (await createEngine({ ...settings, store }));
  const fixed = SYSTEM_TOKENS + (engine ? estimateTokens(SYSTEM_ADDITION + JSON.stringify(RECALL_TOOL)) : 0);
  const messages = [];
  let cached = { text: "", tokens: 0, at: 0 };
  let now = START;

  const sizeOf = (view) => describeHistory({ messages: view }).reduce((sum, item) => sum + item.tokens, fixed);

  async function request() {
    now += 1000;
    const view = engine
      ? (await engine.assemble({ sessionId: "s1", messages, now, model: MODEL, can })).messages
      : messages;
    const text = view.map((message) => JSON.stringify(message.content)).join();
    const tokens = sizeOf(view);
    const read = now - cached.at > 5 * MINUTE ? 0 : text.startsWith(cached.text) ? cached.tokens : fixed;
    cached = { text, tokens, at: now };
    return usage(0, read, tokens - read, 30);
  }

  async function beat() {
    now += 30 * MINUTE;
    const view = engine ? (await engine.brief({ sessionId: "s1", messages, now, tokens: 1500 })).messages : messages;
    const prompt = user("[OpenClaw heartbeat poll]", now);
    messages.push(prompt, reply(usage(0, 0, sizeOf([...view, prompt]), 3), now + 1000, { content: "NO_REPLY" }));
  }

  for (let turn = 0; turn < turns; turn++) {
    if (turn === pauseBefore) now += 120 * MINUTE;
    messages.push(user(`Look at part ${turn}.`, now));
    if (engine && turn === recallAt)
      messages.push(...step(RECALL_TOOL.name, { query: "part0" }, fileText(200, "again"), await request(), now));
    messages.push(...step("read", { path: `part${turn}.ts` }, fileText(200, `part${turn}_`), await request(), now));
    const [last] = step("", {}, "", await request(), now);
    messages.push({ ...last, content: `Part ${turn} is fine.` });
    for (let left = beats; left > 0; left--) await beat();
  }
  const journal = engine && (await store.readJournal("s1")).entries;
  return { session: sessionOf(messages), journal, status: await store.readStatus("s1") };
}
