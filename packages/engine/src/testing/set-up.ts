import { Conversation, isStub, NO_CACHE, TARIFF } from "@contextclaw/core/testing/conversation";
import { openStore } from "@contextclaw/store";
import { createEngine } from "../create-engine.ts";

/** An engine on a store of its own, and a conversation that has begun. */
export async function setUp(options = {}) {
  const store = options.store ?? openStore({ store: "memory" });
  const warnings = [];
  const start = (more = {}) =>
    createEngine({ ...options, ...more, store, onWarning: (warning) => warnings.push(warning) });
  const engine = await start();
  const chat = new Conversation();
  chat.user("Please look at the project.");
  const assemble = (request = {}, on = engine) =>
    on.assemble({ sessionId: "s", messages: chat.messages, now: chat.now, tariff: TARIFF, ...request });
  return { engine, store, chat, assemble, warnings, restart: start };
}

/** A store that fails in the named methods while `failing` holds them. */
export function flakyStore() {
  const inner = openStore({ store: "memory" });
  const failing = new Set();
  const store = new Proxy(inner, {
    get: (target, name) => {
      if (typeof target[name] !== "function") return target[name];
      return async (...args) => {
        if (failing.has(name) || failing.has("*")) throw new Error("The disk is full.");
        return target[name](...args);
      };
    },
  });
  return { store, inner, failing };
}

/** With no cache to protect, whatever is due leaves at once. */
export async function setUpUncached(options) {
  const made = await setUp(options);
  const view = async (request) => (await made.assemble({ tariff: NO_CACHE, ...request })).messages;
  return { ...made, view, isCold: async (index, request) => isStub((await view(request))[index]) };
}
