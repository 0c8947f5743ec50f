import { pointerOf } from "@contextclaw/core";
import { setUp } from "./set-up.ts";

export const itemOf = (text, label = "output") => {
  const original = { kind: "text", text };
  return { id: pointerOf(original), type: "tool-generic", label, onlyCopy: false, original };
};

/** An engine whose session "s" holds these texts or items. `say` gives the recall tool's answer as text. */
export async function withStored(...texts) {
  const { engine, store } = await setUp();
  const items = texts.map((text) => (typeof text === "string" ? itemOf(text) : text));
  await store.append("s", { entries: [], items });
  const ids = items.map(({ id }) => id);
  const ask = (args) => engine.answerRecall({ sessionId: "s", arguments: args });
  const say = async (args) => (await ask(args)).content.map(({ text }) => text).join("\n");
  const search = (query, limit?) => engine.search({ sessionId: "s", query, limit });
  return { engine, store, ids, id: ids[0], ask, say, search };
}

export const linesOf = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1)).join("\n");
