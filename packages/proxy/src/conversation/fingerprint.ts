import { hash } from "node:crypto";
import {
  type Block,
  blocksOf,
  isImage,
  isText,
  isToolCall,
  type Message,
  textOf,
  withinLimits,
} from "@contextclaw/core";
import { objectOf, stringOf } from "@contextclaw/wire";
import { LRUCache } from "lru-cache";

export const digest = (text: string): string => hash("sha256", text, "base64url").slice(0, 16);

const known = new LRUCache<string, string>({
  maxSize: 24_000_000,
  maxEntrySize: 2_000_000,
  sizeCalculation: (_, text) => text.length + 200,
  memoMethod: digest,
});

/** `digest`, for what each request of a conversation asks for again. */
export const repeatedDigest = (text: string): string => known.memo(text);

/** Some clients strip the punctuation from call ids. */
export const plainId = (id: string): string => id.replace(/[^a-z0-9]/gi, "");

/** Providers make ids of this length at random. Shorter ones are often counters. */
const RANDOM_ID_LENGTH = 20;

/** System prompts and reminders change under a running conversation, and say nothing of which one it is. */
const LASTING_ROLES = new Set(["user", "assistant", "toolResult"]);

/** How many closing blocks of user text a client may add to one request and leave out of the next. */
const PASSING_BLOCKS = 2;

/** The names under which the request that produced a reply can be found, most exact first. */
export interface ReplyKeys {
  /** All that came before it, and the reply. */
  exact: string;
  /** All that came before it: for a client that rewrites replies. */
  history: string;
  /** The same as `exact` without the results, for a client that clears old ones. */
  outline: string | undefined;
  /** The same from the latest signed call on, for a client that rewrites the start too. */
  recent: string | undefined;
  /** A random id in the reply: for a client that rewrites history. */
  callId: string | undefined;
}

interface Outlines {
  /** The whole history without its results. */
  outline: string;
  /** The same from its latest signed call on, if it has one. */
  recent: string | undefined;
}

export interface Fingerprint extends Outlines {
  replies: { index: number; keys: ReplyKeys }[];
  /** All up to and with the newest reply. */
  trunk: string;
  /** The whole history, then the same without each block that may be passing. */
  ends: string[];
}

/** Thinking and cache markers are left out, since clients drop the one and move the other. */
function contentOf(block: Block): string | undefined {
  if (isText(block)) return block.text;
  if (isImage(block)) return block.data;
  return isToolCall(block) ? block.name + plainId(block.id) + JSON.stringify(withinLimits(block.arguments)) : undefined;
}

const digests = new WeakMap<Block, string | undefined>();

/** Undefined for a block that does not count. Hashed once, however often it is asked for. */
export function digestOf(block: Block): string | undefined {
  if (!digests.has(block)) {
    const content = contentOf(block);
    digests.set(block, content === undefined ? undefined : repeatedDigest(content));
  }
  return digests.get(block);
}

/** Gemini's call ids are short or absent, but its signatures are as good as random ones. */
const signatureIn = (reply: Message): string | undefined =>
  blocksOf(reply)
    .filter(isToolCall)
    .map((call) => stringOf(objectOf(call).signature))
    .find(({ length }) => length >= RANDOM_ID_LENGTH);

export function replyKeys(history: string, reply: Message, { outline, recent }: Partial<Outlines> = {}): ReplyKeys {
  const ids = blocksOf(reply)
    .filter(isToolCall)
    .map((call) => plainId(call.id));
  const random = signatureIn(reply) ?? ids.find((id) => id.length >= RANDOM_ID_LENGTH);
  const said = ids.join() || textOf(reply).trim();
  const exact = repeatedDigest(history + said);
  return {
    exact,
    history,
    outline: outline && repeatedDigest(outline + said),
    recent: recent && repeatedDigest(recent + said),
    callId: random && repeatedDigest(random),
  };
}

export function fingerprint(messages: readonly Message[]): Fingerprint {
  const replies: Fingerprint["replies"] = [];
  let chain = "start";
  let trunk = chain;
  let outline = "outline";
  let recent: string | undefined;
  let shorter: string[] = [];
  messages.forEach((message, index) => {
    const { role } = message;
    if (!LASTING_ROLES.has(role)) return;
    if (role === "assistant") replies.push({ index, keys: replyKeys(chain, message, { outline, recent }) });
    for (const content of blocksOf(message).map(digestOf)) {
      if (content === undefined) continue;
      shorter = role === "user" && chain !== "start" ? [chain, ...shorter].slice(0, PASSING_BLOCKS) : [];
      chain = repeatedDigest(chain + role + content);
      if (role !== "toolResult") outline = repeatedDigest(outline + content);
      if (role !== "toolResult") recent &&= repeatedDigest(recent + content);
    }
    if (role === "assistant") trunk = chain;
    recent = signatureIn(message) ?? recent;
  });
  return { replies, trunk, outline, recent, ends: [chain, ...shorter] };
}
