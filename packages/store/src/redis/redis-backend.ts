import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ContextClawError } from "@contextclaw/core";
import { type Backend, END_OF_PREFIX, type Source, type Work, type Writes } from "../backend.ts";
import { assertReadableFormat, FIRST_FORMAT } from "../format.ts";
import { Connection } from "./connection.ts";
import { inspectServer } from "./inspect-server.ts";
import { prefixOf } from "./url.ts";

/**
 * Commits a transaction if all that it read is unchanged, and returns 1; else 0.
 * KEYS: the index, the byte count, the format, those read, those written.
 * ARGV: the prefix's length, the format needed, the number read, a SHA-1 for each read and a value for each written ("" for none).
 * A server that is out of memory judges a script by its first write alone, and allows DEL. So a change that deletes
 * starts with one, and can make room; any other is refused whole.
 */
const COMMIT_SCRIPT = `
local prefix, lastRead = tonumber(ARGV[1]), 3 + tonumber(ARGV[3])
for i = 4, lastRead do
  local value = redis.call("GET", KEYS[i])
  if (value and redis.sha1hex(value) or "") ~= ARGV[i] then return 0 end
end
if #KEYS == lastRead then return 1 end
local format = math.max(tonumber(redis.call("GET", KEYS[3]) or 0), tonumber(ARGV[2]))
for i = lastRead + 1, #KEYS do
  if ARGV[i] == "" then redis.call("DEL", KEYS[3]) break end
end
redis.call("SET", KEYS[3], format)
local growth = 0
for i = lastRead + 1, #KEYS do
  local name, before = string.sub(KEYS[i], prefix + 1), redis.call("STRLEN", KEYS[i])
  if before > 0 then growth = growth - #name - before end
  if ARGV[i] == "" then
    redis.call("DEL", KEYS[i])
    redis.call("ZREM", KEYS[1], name)
  else
    redis.call("SET", KEYS[i], ARGV[i])
    redis.call("ZADD", KEYS[1], 0, name)
    growth = growth + #name + #ARGV[i]
  end
end
redis.call("INCRBY", KEYS[2], string.format("%d", growth))
return 1`;

const MAX_BACKOFF_MS = 50;

/** Each key is a string, and a sorted set of their names gives the order. Transactions are optimistic. */
export function redisBackend(url: URL, waitMs: number): Backend {
  const connection = new Connection(url, waitMs);
  const { location } = connection;
  const prefix = prefixOf(url);
  const running = new Set<Promise<unknown>>();

  async function get(keys: string[]): Promise<(Buffer | undefined)[]> {
    const names = ["~format", ...keys].map((key) => prefix + key);
    const [format, ...values] = await connection.call((client) => client.mgetBuffer(names));
    assertReadableFormat(Number(format?.toString() ?? FIRST_FORMAT), `The store at ${location}`);
    return values.map((value) => value ?? undefined);
  }

  const scan: Source["scan"] = (start, { after, limit = -1 }) =>
    connection.call((client) =>
      client.zrangebylex(
        `${prefix}~keys`,
        after ? `(${after}` : `[${start}`,
        `(${start}${END_OF_PREFIX}`,
        "LIMIT",
        0,
        limit,
      ),
    );

  async function commit(read: Writes, writes: Writes, format = FIRST_FORMAT): Promise<boolean> {
    const keys = ["~keys", "~used", "~format", ...read.keys(), ...writes.keys()].map((key) => prefix + key);
    const digests = [...read.values()].map((value) => (value ? hash("sha1", value) : ""));
    const values = [...writes.values()].map((value) => value ?? "");
    const args = [
      COMMIT_SCRIPT,
      keys.length,
      ...keys,
      Buffer.byteLength(prefix),
      format,
      read.size,
      ...digests,
      ...values,
    ];
    return (await connection.call((client) => client.call("EVAL", args))) === 1;
  }

  /** Resolves to undefined if another client got in between. */
  async function attempt<T>(work: Work<T>): Promise<{ value: T } | undefined> {
    const read: Writes = new Map();
    let gets = 0;
    const recording: Source = {
      scan,
      async get(keys) {
        const values = await get(keys);
        gets++;
        for (const [index, key] of keys.entries()) read.set(key, values[index]);
        return values;
      },
    };
    let outcome: Awaited<ReturnType<Work<T>>>;
    try {
      outcome = await work(recording);
    } catch (error) {
      // What looks like damage may be half of another client's change.
      if (gets > 1 && !(await commit(read, new Map()))) return undefined;
      throw error;
    }
    // Every get checks the format.
    if (gets === 0) await get([]);
    return (gets <= 1 && outcome.writes.size === 0) || (await commit(read, outcome.writes, outcome.format))
      ? outcome
      : undefined;
  }

  async function retry<T>(work: Work<T>): Promise<T> {
    const deadline = performance.now() + waitMs;
    for (let round = 1; performance.now() < deadline || round <= 3; round++) {
      const outcome = await attempt(work);
      if (outcome) return outcome.value;
      await sleep(Math.random() * Math.min(2 ** round, MAX_BACKOFF_MS));
    }
    throw new ContextClawError(
      "STORE_LOCKED",
      `Other clients of ${location} kept changing this session for ${waitMs} ms.`,
    );
  }

  return {
    location,
    transact(work) {
      const result = retry(work).finally(() => running.delete(result));
      running.add(result);
      return result;
    },
    peek: async (key) => (await get([key]))[0],
    format: async () => Number((await get(["~format"]))[0]?.toString() ?? FIRST_FORMAT),
    usedBytes: async () => Number((await get(["~used"]))[0]?.toString() ?? 0),
    // The server's files are its own: it drops deleted values when it next rewrites them.
    scrub: async () => {},
    removeCopies: async () => {},
    verify: async () => {},
    inspect: () => inspectServer(connection),
    salvage: async () => [],
    async close() {
      await Promise.allSettled(running);
      connection.close();
    },
  };
}
