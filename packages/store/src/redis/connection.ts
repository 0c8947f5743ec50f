import { isIP } from "node:net";
import { ContextClawError, type ErrorCode, isContextClawError, messageOf } from "@contextclaw/core";
import type { Valkey } from "iovalkey";
import { within } from "../async.ts";
import { faultIn, locationOf } from "./url.ts";

/** After a failure, calls fail at once for this many times as long as it took, and at least for the minimum. */
const REST_FACTOR = 5;
const MIN_REST_MS = 250;

const CONNECTION_LOST = /^(Stream isn't writeable|Connection is closed)/;

const REFUSALS: [RegExp, ErrorCode, string][] = [
  [/OOM /, "STORE_FULL", "is out of memory"],
  [/MISCONF/, "STORE_FULL", "cannot write to its disk"],
  [/READONLY/, "STORE_READ_ONLY", "is a read-only replica"],
  [/NOAUTH|WRONGPASS|NOPERM/, "STORE_UNAVAILABLE", "refuses these credentials"],
];

/** Connects on demand, never queues work for a server that is away, and keeps no idle process alive. */
export class Connection {
  readonly location: string;
  readonly #url: URL;
  readonly #fault: string | undefined;
  readonly #waitMs: number;
  #Client: typeof Valkey | undefined;
  #client: Valkey | undefined;
  #ready: Promise<Valkey> | undefined;
  #calls = 0;
  #failure: { error: ContextClawError; until: number } | undefined;

  constructor(url: URL, waitMs: number) {
    this.location = locationOf(url);
    this.#url = url;
    this.#fault = faultIn(url);
    this.#waitMs = waitMs;
  }

  /** One round trip. */
  async call<T>(command: (client: Valkey) => Promise<T>): Promise<T> {
    if (this.#fault) throw new ContextClawError("INVALID_SETTING", `The store's URL ${this.#fault}.`);
    this.#Client ??= (await import("iovalkey")).default.Valkey;
    if (this.#failure && performance.now() < this.#failure.until) throw this.#failure.error;
    if (this.#client?.status === "end") this.close();
    this.#ready ??= this.#connect(this.#Client);
    const startedAt = performance.now();
    this.#calls++;
    this.#client?.stream?.ref();
    try {
      return await within(this.#waitMs, this.#ready.then(command), () => new Error(`no answer in ${this.#waitMs} ms`));
    } catch (error) {
      // A process that was stalled or suspended meanwhile must not rest for a multiple of that.
      throw this.#fail(error, Math.min(performance.now() - startedAt, this.#waitMs));
    } finally {
      if (--this.#calls === 0) this.#client?.stream?.unref();
    }
  }

  close(): void {
    this.#client?.stream?.destroy();
    this.#client = this.#ready = undefined;
  }

  async #connect(Client: typeof Valkey): Promise<Valkey> {
    const url = new URL(this.#url);
    url.searchParams.delete("prefix");
    const client = new Client(url.href, {
      lazyConnect: true,
      enableOfflineQueue: false,
      enableReadyCheck: false,
      retryStrategy: () => null,
      connectTimeout: this.#waitMs,
      // Hosted servers that share an address pick the certificate by this name, which the client does not send itself.
      ...(url.protocol === "rediss:" &&
        !isIP(url.hostname.replace(/^\[|\]$/g, "")) && { tls: { servername: url.hostname } }),
    });
    this.#client = client;
    // `connect` itself only says that the connection closed, and passes over a database that cannot be selected.
    let cause: unknown;
    client.on("error", (error) => {
      cause ??= error;
    });
    try {
      await client.connect();
      await client.ping();
    } catch (error) {
      cause ??= error;
    }
    if (cause) throw cause;
    return client;
  }

  #fail(cause: unknown, tookMs: number): ContextClawError {
    if (isContextClawError(cause)) return cause;
    const said = messageOf(cause) || String((cause as NodeJS.ErrnoException).code);
    const detail = CONNECTION_LOST.test(said) ? "the connection was lost" : said;
    const [, code = "STORE_UNAVAILABLE", what = "cannot be reached"] =
      REFUSALS.find(([sign]) => sign.test(detail)) ?? [];
    // No `cause`: the client's error holds the command, and with it a password or an original.
    const error = new ContextClawError(code, `The store at ${this.location} ${what} (${detail}).`);
    // A server that only refuses writes can still be read.
    if (code !== "STORE_UNAVAILABLE") return error;
    this.close();
    this.#failure = { error, until: performance.now() + Math.max(MIN_REST_MS, tookMs * REST_FACTOR) };
    return error;
  }
}
