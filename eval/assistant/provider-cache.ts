/** Bills requests as they stand on the wire, by the providers' documented cache rules. It shares no code with the engine. */
import { hash } from "node:crypto";
import { HOUR, MINUTE } from "@contextclaw/core";
import { anthropic } from "@contextclaw/wire/testing/scripted-model/anthropic";
import { canonical, type Json, plainText, type SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";

const IMAGE_TOKENS = 1500;
const BLOCK_TOKENS = 3;

export interface Billed {
  input: number;
  cacheRead: number;
  /** With `cacheWrite1h` in it. */
  cacheWrite: number;
  cacheWrite1h: number;
}

interface Block {
  content: Json;
  /** Set where the request asks for a cache entry. */
  ttlMs?: number;
}

interface Prompt {
  blocks: Block[];
  /** How many blocks before a marked one are searched, itself included. */
  reach: number;
  /** What comes after the blocks, and is never cached. */
  late?: string;
}

function promptOf({ protocol, body }: Pick<SeenRequest, "protocol" | "body">): Prompt {
  if (protocol === "anthropic") {
    const ttlOf = (marker: Json) => marker && (marker.ttl === "1h" ? HOUR : 5 * MINUTE);
    const blocks = anthropic.parts(body).map(({ block }) => ({ content: block, ttlMs: ttlOf(block.cache_control) }));
    return { blocks, reach: 20 };
  }
  // OpenAI, from GPT-6.2: entries at the end of the request, and of the tools and developer messages that open it.
  const all = [...(body.tools ?? []), ...body.input];
  const opening = all.findIndex(({ role }) => role === "user");
  const isMarked = (at: number) => at === opening - 1 || at === all.length - 1;
  const blocks = all.map((content, at) => ({ content, ttlMs: isMarked(at) ? 30 * MINUTE : undefined }));
  return { blocks, reach: Number.POSITIVE_INFINITY, late: body.instructions };
}

export class ProviderCache {
  readonly #count: (text: string) => number;
  readonly #sizes = new Map<string, number>();
  readonly #entries = new Map<string, { ttlMs: number; usedAt: number }>();

  constructor(count: (text: string) => number) {
    this.#count = count;
  }

  bill(request: Pick<SeenRequest, "protocol" | "body">, now: number): Billed {
    const { blocks, reach, late = "" } = promptOf(request);
    let [prefix, end] = [String(request.body.model), 0];
    const places = blocks.map(({ content, ttlMs }, at) => {
      const digest = hash("sha1", canonical(content));
      prefix = hash("sha1", prefix + digest);
      end += this.#sizeOf(content, digest);
      return { at, prefix, end, ttlMs, entry: this.#liveEntry(prefix, now) };
    });
    const marked = places.filter(({ ttlMs }) => ttlMs);
    const hit = places.findLast(
      ({ at, entry }) => entry && marked.some((mark) => mark.at >= at && mark.at < at + reach),
    );
    const [cacheRead, hitAt] = [hit?.end ?? 0, hit?.at ?? -1];
    for (const { entry } of places.slice(0, hitAt + 1)) if (entry) entry.usedAt = now;

    const billed = { input: 0, cacheRead, cacheWrite: 0, cacheWrite1h: 0 };
    for (const { prefix: key, end: upTo, ttlMs = 0 } of marked.filter(({ at }) => at > hitAt)) {
      // No provider promises that an entry outlives the one that it builds on.
      this.#entries.set(key, { ttlMs: Math.min(ttlMs, hit?.entry?.ttlMs ?? ttlMs), usedAt: now });
      billed.cacheWrite = upTo - cacheRead;
      if (ttlMs === HOUR) billed.cacheWrite1h = billed.cacheWrite;
    }
    return { ...billed, input: end - cacheRead - billed.cacheWrite + this.#count(late) };
  }

  #liveEntry(prefix: string, now: number) {
    const entry = this.#entries.get(prefix);
    return entry && now - entry.usedAt < entry.ttlMs ? entry : undefined;
  }

  #sizeOf(content: Json, digest: string): number {
    const size = this.#sizes.get(digest) ?? this.#measure(content);
    this.#sizes.set(digest, size);
    return size;
  }

  #measure(block: Json): number {
    const inner = block.content ?? block.output;
    if (Array.isArray(inner)) return inner.reduce((sum, part) => sum + this.#measure(part), 0);
    if (/image/.test(block.type)) return IMAGE_TOKENS;
    return BLOCK_TOKENS + this.#count(block.text ?? block.thinking ?? (plainText(inner) || canonical(block)));
  }
}
