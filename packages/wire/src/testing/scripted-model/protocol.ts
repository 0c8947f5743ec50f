import { createHash, type Hash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

// biome-ignore lint/suspicious/noExplicitAny: tests reach freely into what was on the wire
export type Json = any;

export type ProtocolName = "anthropic" | "chat" | "responses" | "gemini";

/** Disjoint counts: `input` excludes the cached tokens, whatever the protocol reports. */
export interface ScriptedUsage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that was written for an hour. */
  cacheWrite1h?: number;
}

export interface Reply {
  /** A signed thinking block, a reasoning item, or `reasoning_content`. */
  thinking?: string;
  text?: string;
  /** Over Responses, a call with an `input` is one of a free-form tool. */
  calls?: { name: string; arguments?: Record<string, unknown>; id?: string; input?: string; namespace?: string }[];
  /** Overrides the figures of the simulated prompt cache. */
  usage?: Partial<ScriptedUsage>;
  error?: { status: number; message: string; type?: string };
  headers?: Record<string, string>;
  /** Before the first byte. */
  delayMs?: number;
  /** Between the events of a stream. */
  eventDelayMs?: number;
  /** A stream stops after its first event until this settles. */
  hold?: Promise<unknown>;
  /** The connection breaks after this many events. */
  breakAfter?: number;
}

export interface SeenRequest {
  /** The place in `requests`. */
  index: number;
  protocol: ProtocolName;
  path: string;
  headers: IncomingHttpHeaders;
  raw: string;
  body: Json;
  stream: boolean;
  /** Names of the tools on offer. */
  tools: string[];
  /** The text of each tool result as the model reads it, oldest first. */
  results: string[];
  /** Set once it is answered. */
  status?: number;
  usage?: ScriptedUsage;
  /** What a strict provider would refuse it for. Unless the server is lenient, it was `rejected` for that. */
  fault?: string;
  rejected?: string;
  /** The ids of the reasoning items that were dropped, because what precedes them had changed. */
  staleReasoning?: string[];
  /** The client went away before the end of the reply. */
  aborted: boolean;
}

export interface Answer {
  /** Unique within the server. */
  serial: number;
  path: string;
  body: Json;
  thinking?: string;
  text?: string;
  calls: { id: string; name: string; arguments: Record<string, unknown>; input?: string; namespace?: string }[];
  usage: ScriptedUsage;
  bindThinking: boolean;
  signCalls: boolean;
}

export interface Protocol {
  name: ProtocolName;
  path: RegExp;
  callPrefix: string;
  /** Where the body's own `tools` and `stream` do not say. */
  tools?(body: Json): string[];
  streams?(path: string): boolean;
  /** The prompt in the order in which a cache reads it. */
  parts(body: Json): Json[];
  results(body: Json): string[];
  /** What a provider would object to. */
  fault(request: SeenRequest, checks: { bindThinking: boolean; signCalls: boolean }): string | undefined;
  /** The body as the model reads it, after the provider's own edits. */
  asRead?(body: Json): Json;
  staleReasoning?(body: Json): string[];
  whole(answer: Answer): Json;
  /** Server-sent events, each ready for the wire. */
  events(answer: Answer): string[];
}

export const namedEvent = (data: Json): string => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;

/** Two deltas, so that a client has to join them. */
export function halves(text: string): string[] {
  const characters = [...text];
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(""), characters.slice(middle).join("")].filter(Boolean);
}

export const plainText = (content: Json): string =>
  Array.isArray(content) ? content.flatMap((part) => part.text ?? []).join("\n") : String(content ?? "");

/** JSON that does not depend on the order of keys or on where the cache marks are. */
export const canonical = (value: Json): string =>
  JSON.stringify(value ?? null, (_key, inner) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(
          Object.entries(inner)
            .filter(([key]) => key !== "cache_control" && key !== "prompt_cache_breakpoint")
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : inner,
  );

/** For each start of a list, from the empty to the whole, the hash of `opening` and its canonical text. */
export function hashesOfStarts(list: Json[], opening = ""): Hash[] {
  const running = createHash("sha256").update(`${opening}[`);
  const closed = () => running.copy().update("]");
  return [closed(), ...list.map((item, at) => running.update((at > 0 ? "," : "") + canonical(item)) && closed())];
}

export function unpaired(calls: string[], results: string[]): string | undefined {
  const open = calls.find((id) => !results.includes(id));
  if (open) return `tool call ${open} has no result`;
  const orphan = results.find((id) => !calls.includes(id));
  return orphan && `tool result ${orphan} has no call`;
}
