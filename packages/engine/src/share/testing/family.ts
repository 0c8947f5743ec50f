import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { INDEX_OPENING, pointerOf, textOf } from "@contextclaw/core";
import { Conversation, source, TARIFF } from "@contextclaw/core/testing/conversation";
import { onTestFinished } from "vitest";
import { setUp } from "../../testing/set-up.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "contextclaw-share-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const indexesIn = (messages) => messages.filter((message) => textOf(message).includes(INDEX_OPENING));

/** A parent that holds one real file cold and one whole. */
export async function setUpFamily(options = {}) {
  const { engine, store, warnings, restart } = await setUp({ preset: "classic", ...options });
  const cwd = scratchFolder();

  function agent(sessionId, history = []) {
    const chat = new Conversation();
    chat.messages.push(...history);
    chat.user(`The task of ${sessionId}.`);
    return Object.assign(chat, {
      readFile(name) {
        const [path, text] = [`${name}.ts`, source(name)];
        writeFileSync(join(cwd, path), text);
        chat.tool("read", { path }, text);
        return { path, text, id: pointerOf({ kind: "text", text }) };
      },
      send: async (request = {}, on = engine) =>
        (await on.assemble({ sessionId, messages: chat.messages, now: chat.now, tariff: TARIFF, ...request })).messages,
    });
  }

  const parent = agent("parent");
  const cold = parent.readFile("cold");
  parent.nextTurn();
  parent.nextTurn();
  const whole = parent.readFile("whole");
  const sent = await parent.send();
  const handOff = (childSessionId, mode, more = {}) =>
    engine.handOff({ parentSessionId: "parent", childSessionId, mode, cwd, ...more });
  /** The text, or the error's code. */
  const recall = (sessionId, { id }) =>
    engine.recall({ sessionId, id }).then(
      ({ text }) => text,
      ({ code }) => code,
    );
  return { engine, store, warnings, restart, cwd, agent, parent, cold, whole, sent, handOff, recall };
}
