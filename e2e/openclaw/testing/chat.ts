import { randomUUID } from "node:crypto";
import { on } from "node:events";
import type { Script } from "@contextclaw/wire/testing/scripted-model";
import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { fetchUnpooled } from "./fetch-unpooled.ts";
import type { Host } from "./host.ts";

export type Chat = ReturnType<typeof openChat>;

/** A new conversation. `model` is one of `MODELS`. */
export function openChat(host: Host, options: { model?: string; key?: string } = {}) {
  const { model, key = `agent:main:chat-${randomUUID()}` } = options;
  // The HTTP endpoint refuses a sub-agent's key.
  const isChild = key.includes(":subagent:");
  /** Every model call of this conversation's turns. */
  const requests: SeenRequest[] = [];

  async function record(script: Script, act: () => Promise<string>) {
    const from = host.model.requests.length;
    host.model.play(script);
    const reply = await act();
    const made = host.model.requests.slice(from);
    requests.push(...made);
    return { reply, requests: made, first: made[0] as SeenRequest, last: made.at(-1) as SeenRequest };
  }

  async function post(text: string): Promise<string> {
    const response = await fetchUnpooled(`${host.url}/v1/chat/completions`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${host.token}`,
        "content-type": "application/json",
        "x-openclaw-session-key": key,
        ...(model && { "x-openclaw-model": model }),
      },
      body: JSON.stringify({ model: "openclaw", messages: [{ role: "user", content: text }] }),
    });
    if (!response.ok) throw new Error(`The turn failed: ${await response.text()}\n${host.log().slice(-3000)}`);
    return (await response.json()).choices[0].message.content;
  }

  async function send(message: string): Promise<string> {
    const runId = randomUUID();
    const events = on((await host.connected()).events, "chat");
    await host.rpc("chat.send", { sessionKey: key, message, idempotencyKey: runId });
    for await (const [event] of events) {
      if (event.runId !== runId) continue;
      if (event.state === "error") throw new Error(`${message}: ${event.errorMessage}`);
      if (event.state === "final") return (event.message?.content ?? []).map((block) => block.text).join("\n");
    }
    throw new Error("The gateway hung up");
  }

  return {
    key,
    model,
    requests,
    /** One user turn, in which the model follows `script`. */
    say: (text: string, script: Script = "Done.") => record(script, () => (isChild ? send(text) : post(text))),
    /** The same through the web chat, where slash commands work. */
    command: (text: string, script: Script = "Done.") => record(script, () => send(text)),
    sessionId: async (): Promise<string> => (await host.rpc("chat.history", { sessionKey: key, limit: 1 })).sessionId,
  };
}
