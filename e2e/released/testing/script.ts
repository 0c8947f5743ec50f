/** A conversation in no dialect: what the user says, what the model replies and what its tools answer. */
import { hash } from "node:crypto";
import type { Report } from "contextclaw";

export interface Image {
  data: string;
  mimeType: string;
}

export interface Call {
  name: string;
  args: Record<string, unknown>;
  /** The recall tool has none, since ContextClaw answers it. */
  output?: string | Image;
  failed?: boolean;
}

export interface Reply {
  thinking?: { text: string; signature: string };
  text?: string;
  calls?: Call[];
}

export interface Turn {
  user: string;
  image?: Image;
  /** How long the user was away before it. */
  pauseMinutes?: number;
  replies: Reply[];
}

/** One request to the model, and the engine's report on it where the dialect gives one. */
export interface Sent {
  body: string;
  report?: Report;
}

export const RECALL = "contextclaw_recall";
export const SYSTEM = "You maintain a parcel depot's software.";

export const pointerTo = (text: string): string => `cc_${hash("sha256", text).slice(0, 12)}`;

/** The replies in order, each with its number and with ids on its calls. */
export function numbered(turns: Turn[], first = 1) {
  let next = first;
  return turns.map((turn) => ({
    ...turn,
    replies: turn.replies.map((reply) => {
      const n = next++;
      return { ...reply, n, calls: (reply.calls ?? []).map((call, at) => ({ ...call, id: `call_${n}_${at}` })) };
    }),
  }));
}

export type NumberedReply = ReturnType<typeof numbered>[number]["replies"][number];

export const toolNamesIn = (turns: Turn[]): string[] =>
  [
    ...new Set(turns.flatMap(({ replies }) => replies.flatMap(({ calls = [] }) => calls.map(({ name }) => name)))),
  ].filter((name) => name !== RECALL);

export function createClock() {
  let time = Date.UTC(2026, 2, 2, 9);
  return {
    now: () => time,
    pass(minutes = 0) {
      time += minutes * 60_000;
    },
  };
}

export type Clock = ReturnType<typeof createClock>;

/** Usage as a provider reports it, at three characters a token. What a request shares with the last is a cache read. */
export function createMeter() {
  let last = "";
  return (body: string) => {
    let shared = 0;
    while (shared < body.length && body[shared] === last[shared]) shared++;
    last = body;
    const cacheRead = Math.floor(shared / 3);
    return { input: 4, cacheRead, cacheWrite: Math.ceil(body.length / 3) - cacheRead, output: 60 };
  };
}
