/** A scripted assistant: one endless chat, a heartbeat every half hour, and a few bursts of talk each day. */
import { HOUR, type Message, MINUTE } from "@contextclaw/core";

export const DAY = 24 * HOUR;
export const START = Date.UTC(2026, 0, 5);

const WORDS = (
  "invoice garden train meeting parcel dentist budget recipe flight review backup school weather ticket server " +
  "the of and to in is for with on at by from about next last early late should would could check send move"
).split(" ");

class Script {
  readonly messages: Message[] = [];
  now = START;
  #seed: number;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** Park and Miller's generator, since `Math.random` takes no seed. */
  between(least: number, most: number): number {
    this.#seed = (this.#seed * 48_271) % 0x7fffffff;
    return least + (this.#seed % (most - least + 1));
  }

  prose(least: number, most: number): string {
    const words = Array.from({ length: this.between(least, most) }, () => WORDS[this.between(0, WORDS.length - 1)]);
    return words.map((word, at) => (at % 14 === 13 ? `${word}.\n` : `${word} `)).join("");
  }

  add(message: Message): void {
    this.now += 4000;
    this.messages.push({ ...message, timestamp: this.now });
  }

  say(role: "user" | "assistant", text: string): void {
    this.add({ role, content: [{ type: "text", text }] });
  }

  use(toolName: string, input: Record<string, unknown>, text: string): void {
    const toolCallId = `call_${this.messages.length}`;
    this.add({ role: "assistant", content: [{ type: "toolCall", id: toolCallId, name: toolName, arguments: input }] });
    this.add({ role: "toolResult", toolCallId, toolName, content: [{ type: "text", text }] });
  }
}

function heartbeat(script: Script): void {
  script.say("user", "[OpenClaw heartbeat poll]");
  const roll = script.between(1, 10);
  if (roll > 6) script.use("exec", { command: "inbox --unread" }, script.prose(20, 300));
  script.say("assistant", roll === 10 ? script.prose(20, 60) : "NO_REPLY");
}

function chatTurn(script: Script): void {
  script.say("user", script.prose(5, 45));
  const serial = script.messages.length;
  const roll = script.between(1, 10);
  if (roll > 5) script.use("web_search", { query: script.prose(3, 6) }, script.prose(300, 700));
  if (roll > 7) script.use("web_fetch", { url: `https://example.com/${serial}` }, script.prose(1000, 4000));
  if (roll < 3) script.use("write", { path: `memory/note-${serial}.md`, content: script.prose(40, 200) }, "Saved.");
  script.say("assistant", script.prose(20, 220));
}

export function alwaysOn(days: number, seed: number): Message[] {
  const script = new Script(seed);
  script.say("user", "Hello. Never send mail without asking me first.");
  script.say("assistant", "Understood.");
  for (let at = START + 30 * MINUTE; at < START + days * DAY; at += 30 * MINUTE) {
    script.now = at;
    heartbeat(script);
    const hour = (at % DAY) / HOUR;
    const turns = hour >= 7 && hour < 23 && script.between(1, 5) === 1 ? script.between(1, 6) : 0;
    script.now += script.between(0, 8) * MINUTE;
    for (let turn = 0; turn < turns; turn += 1) {
      script.now += script.between(20, 180) * 1000;
      chatTurn(script);
    }
  }
  return script.messages;
}
