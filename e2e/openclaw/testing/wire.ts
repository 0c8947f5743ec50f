/** Scripts for the model, and ways to read what was sent to it. */
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import { anthropic } from "@contextclaw/wire/testing/scripted-model/anthropic";
import { canonical, type Reply, type SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import type { Chat } from "./chat.ts";
import type { Host } from "./host.ts";
import { MODELS } from "./offline-config.ts";

export const call = (name: string, args: Record<string, unknown>): Reply => ({ calls: [{ name, arguments: args }] });

export interface Notes {
  path: string;
  text: string;
  /** A line from the middle, which no stub keeps. */
  middle: string;
}

/** A file in the agent's workspace that is like no other: about 14 kB by default. */
export function writeNotes(host: Host, lineCount = 200): Notes {
  const name = randomUUID().slice(0, 8);
  const lines = Array.from(
    { length: lineCount },
    (_, line) => `entry ${line} of ledger ${name} says that crate ${line * 7} went to the depot`,
  );
  const notes = { path: `notes-${name}.ledger`, text: lines.join("\n"), middle: lines[lineCount >> 1] as string };
  writeFileSync(join(host.workspace, notes.path), notes.text);
  return notes;
}

/** Enough for `eco` to cap, and few enough for one page of a recall. They differ in letters, which no filter ignores. */
export function distinctLines(thing: string): string[] {
  const letters = (index: number) => [...String(index)].map((digit) => "abcdefghij"[Number(digit)]).join("");
  return Array.from({ length: 500 }, (_, index) => `packed ${thing} ${letters(index)}x`);
}

/** A command that prints these lines. */
export function printing(host: Host, lines: string[]): string {
  const script = `job-${randomUUID().slice(0, 8)}.mjs`;
  writeFileSync(join(host.workspace, script), `console.log(${JSON.stringify(lines.join("\n"))});`);
  return `node ${script}`;
}

/** Only the bound model thinks: the scripted server binds every thinking block to its prefix. */
const thought = ({ model }: Chat, reply: Reply): Reply =>
  model === MODELS.bound ? { ...reply, thinking: "Let me see." } : reply;

export const thinkingBlocks = ({ body }: SeenRequest): number =>
  anthropic.parts(body).filter(({ block }) => block.type === "thinking").length;

/** One step in which the model reads these files. */
export function reading(chat: Chat, files: Notes[]): Reply {
  const calls = files.map(({ path }) =>
    chat.model === MODELS.bound
      ? { name: "exec", arguments: { title: "Read", code: `return await read({ path: "${path}" });` } }
      : { name: "read", arguments: { path } },
  );
  return thought(chat, { calls });
}

/** One turn in which the model reads `count` new files at once. */
export async function readNotes(host: Host, chat: Chat, count: number, text = "Read on.", lineCount?: number) {
  const files = Array.from({ length: count }, () => writeNotes(host, lineCount));
  return { files, ...(await chat.say(text, [reading(chat, files), thought(chat, { text: "I have read them." })])) };
}

/** By then a sweep of four files has paid. */
export const TURNS_TO_EVICT = 4;

/** Reads files, and talks on until a sweep has put the chat's result number `at` behind a pointer. */
export async function evictNotes(host: Host, chat: Chat, at = 0) {
  const { files, last: whole } = await readNotes(host, chat, 4, "Read the notes.");
  const notes = files[0] as Notes;
  for (let turn = 0; turn < TURNS_TO_EVICT; turn++) {
    const { first } = await chat.say(`Go on (${turn}).`, thought(chat, { text: "Going on." }));
    const stub = first.results[at] as string;
    const [id] = pointersIn(stub);
    if (id) return { notes, stub, id, original: whole.results[at] as string, request: first, turns: turn + 1 };
  }
  throw new Error(`Nothing was evicted in ${TURNS_TO_EVICT} turns:\n${host.log().slice(-3000)}`);
}

/** The answer that the model gets to a recall. */
export async function recall(chat: Chat, args: Record<string, unknown>): Promise<string> {
  const { last } = await chat.say("Look that up.", [call("contextclaw_recall", args), "Found."]);
  return last.results.at(-1) as string;
}

/** The blocks of an Anthropic request as a cache reads them, without the host's note at its end, which moves with each step. */
function cachedBlocks({ body }: SeenRequest): string[] {
  const parts = anthropic.parts(body);
  const blocks = parts.slice(0, parts.findLastIndex(({ block }) => block.cache_control) + 1).map(canonical);
  return blocks.at(-1)?.includes("<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>") ? blocks.slice(0, -1) : blocks;
}

/** Whether `next` starts with all that `previous` put in the cache. */
export function keepsPrefix(previous: SeenRequest, next: SeenRequest): boolean {
  const blocks = cachedBlocks(next);
  return cachedBlocks(previous).every((block, index) => block === blocks[index]);
}

/** The requests that did not keep the prefix of the one before, each with whether its stubs had changed. */
export function prefixBreaks(requests: SeenRequest[]) {
  const stubs = ({ results }: SeenRequest) => results.filter((result) => pointersIn(result).length > 0).join();
  return requests.flatMap((request, index) => {
    const previous = requests[index - 1];
    if (!previous || keepsPrefix(previous, request)) return [];
    return [{ index, swept: stubs(previous) !== stubs(request) }];
  });
}
