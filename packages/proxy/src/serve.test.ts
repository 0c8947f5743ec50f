import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, it, vi } from "vitest";
import { BODY_LIMIT } from "./http/body.ts";
import { startProxy } from "./start-proxy.ts";
import { KEY } from "./testing/agents.ts";
import { pointerIn, read, send, startRig, startServer } from "./testing/rig.ts";

const HELLO = { model: "claude-sonnet-4-6", max_tokens: 9, messages: [{ role: "user" as const, content: "Hello." }] };
const CODINGS = { gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync, zstd: zstdCompressSync };

const clientOf = (baseURL: string) => new Anthropic({ baseURL, apiKey: KEY, maxRetries: 0 });

/** An upstream that keeps what it gets, byte for byte. */
async function startEcho(path = "") {
  const seen: { request: IncomingMessage; bytes: Buffer }[] = [];
  const { url, server } = await startServer(async (incoming, response) => {
    seen.push({ request: incoming, bytes: await buffer(incoming) });
    response.writeHead(307, { location: `${url}/elsewhere`, "set-cookie": ["a=1", "b=2"] }).end("moved");
  });
  return { seen, server, url, rig: await startRig({ upstream: url + path }) };
}

/** A request, as text, in which the proxy evicts. */
async function evictingRequest() {
  const rig = await startRig({ script: [read("a.ts"), "Read.", "Yes.", "Yes."] });
  const agent = rig.agent();
  for (const text of ["Read it.", "And?", "And?"]) await agent.say(text);
  rig.model.play("Yes.");
  return { rig, text: JSON.stringify({ ...rig.last().body, messages: agent.history.slice(0, -1) }) };
}

describe("replies", () => {
  it("stream through before the upstream has finished", async () => {
    const { promise: hold, resolve } = Promise.withResolvers<void>();
    const rig = await startRig({ script: { text: "Hi.", hold } });
    const types = [];
    for await (const event of await clientOf(rig.url()).messages.create({ ...HELLO, stream: true })) {
      types.push(event.type);
      resolve();
    }
    expect([types[0], types.at(-1)]).toEqual(["message_start", "message_stop"]);
  });

  it("keep their status, headers and error", async () => {
    const error = { status: 429, type: "rate_limit_error", message: "Slow down" };
    const rig = await startRig({ script: { error, headers: { "retry-after": "7" } } });
    const failure = await clientOf(rig.url())
      .messages.create(HELLO)
      .catch((thrown) => thrown);
    expect(failure).toBeInstanceOf(Anthropic.RateLimitError);
    expect([failure.error.error.message, failure.headers.get("retry-after")]).toEqual(["Slow down", "7"]);
  });

  it("that break off do not look complete", async () => {
    const rig = await startRig({ script: { text: "Hi.", breakAfter: 3 } });
    await expect(
      send(`${rig.url()}/v1/messages`, { body: JSON.stringify({ ...HELLO, stream: true }) }),
    ).rejects.toThrow();
    expect(rig.transcripts()[0]?.at(-1).message).toMatchObject({ stopReason: "aborted", usage: { output: 0 } });
  });

  it("that fail inside a stream arrive as they were sent, and are not recorded as whole", async () => {
    const event = 'event: error\r\ndata: {"type":"error","error":{"type":"overloaded_error"}}\r\n\r\n';
    const rig = await startRig({ upstream: (await startServer((_, response) => response.end(event))).url });
    expect(String((await send(`${rig.url()}/v1/messages`, { body: JSON.stringify(HELLO) })).bytes)).toBe(event);
    expect(rig.transcripts()[0]?.at(-1).message.stopReason).toBe("aborted");
  });

  it.each(Object.entries(CODINGS))("in %s arrive as they were sent, and are metered", async (coding, compress) => {
    const usage = { input_tokens: 5, output_tokens: 7, cache_creation_input_tokens: 9 };
    const reply = { content: [], usage: { ...usage, cache_creation: { ephemeral_1h_input_tokens: 4 } } };
    const bytes = compress(JSON.stringify(reply));
    const { url } = await startServer((_, response) =>
      response.writeHead(200, { "content-encoding": coding }).end(bytes),
    );
    const rig = await startRig({ upstream: url });
    expect((await send(`${rig.url()}/v1/messages`, { body: JSON.stringify(HELLO) })).bytes).toEqual(bytes);
    const expected = { input: 5, output: 7, cacheRead: 0, cacheWrite: 9, cacheWrite1h: 4 };
    expect(rig.transcripts()[0]?.at(-1).message.usage).toEqual(expected);
  });

  it("count a compaction on the server, which Anthropic bills beside the totals", async () => {
    const own = { input_tokens: 5, output_tokens: 7 };
    const compaction = { type: "compaction", input_tokens: 100, output_tokens: 30, cache_read_input_tokens: 9 };
    const reply = { content: [], usage: { ...own, iterations: [compaction, { type: "message", ...own }] } };
    const rig = await startRig({ upstream: (await startServer((_, to) => to.end(JSON.stringify(reply)))).url });
    await send(`${rig.url()}/v1/messages`, { body: JSON.stringify(HELLO) });
    expect(rig.transcripts()[0]?.at(-1).message.usage).toMatchObject({
      input: 5,
      output: 7,
      sideCalls: [{ input: 100, output: 30, cacheRead: 9 }],
    });
  });

  it("that cannot be read still arrive", async () => {
    const { url } = await startServer((_, response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end("no"),
    );
    const rig = await startRig({ upstream: url });
    expect(String((await send(`${rig.url()}/v1/messages`, { body: JSON.stringify(HELLO) })).bytes)).toBe("no");
    expect(rig.log.join()).toContain("could not be metered");
  });
});

it.each([{ delayMs: 60_000 }, { hold: new Promise(() => {}) }])("passes an abort on: %o", async (stall) => {
  const rig = await startRig({ script: { text: "Hi.", ...stall } });
  const stream = clientOf(rig.url()).messages.stream(HELLO);
  await vi.waitFor(() => expect(rig.model.requests).toHaveLength(1), 20_000);
  stream.abort();
  await expect(stream.done()).rejects.toThrow();
  await vi.waitFor(() => expect(rig.last().aborted).toBe(true), 20_000);
});

it("answers 502, with the cause, when the upstream is down", async () => {
  const { rig, server } = await startEcho();
  server.close();
  await expect(clientOf(rig.url()).messages.create(HELLO)).rejects.toThrow(/502.*ECONNREFUSED/);
});

describe("requests", () => {
  it("of any other kind pass through, and a redirect is not followed", async () => {
    const { rig, seen, url } = await startEcho("/base/");
    const body = Buffer.from([0, 255, 1]);
    const headers = { "X-Odd": "1", "transfer-encoding": "chunked", connection: "close, x-hop", "x-hop": "1" };
    const reply = await send(`${rig.url()}/v1/files?a=%20b`, { method: "DELETE", headers, body });
    await send(`${rig.url()}/base/v1/models`, { method: "GET" });
    expect(seen.map(({ request }) => request.url)).toEqual(["/base/v1/files?a=%20b", "/base/v1/models"]);
    expect(seen[0]).toMatchObject({ bytes: body, request: { method: "DELETE", headers: { host: new URL(url).host } } });
    expect(seen[0]?.request.rawHeaders).toContain("X-Odd");
    expect(seen[0]?.request.headers).not.toHaveProperty("x-hop");
    expect(reply).toMatchObject({ status: 307, headers: { "set-cookie": ["a=1", "b=2"] } });
  });

  it("that it cannot understand, or need not change, go out as they came", async () => {
    const { rig, seen } = await startEcho();
    const cases: [string | Buffer, string?][] = [
      ['{"messages": ['],
      [""],
      ["[1]"],
      ['{"messages": "hello"}'],
      ['{"messages": [null, 3]}'],
      ['{"messages": [{"role": 7, "content": [null, {"type": "tool_result"}, {"type": "tool_use"}]}], "tools": 1}'],
      [Buffer.from('{"messages": [{"role": "user", "content": "caf\xe9"}]}', "latin1")],
      ["not gzip", "gzip"],
      ["unknown", "compress"],
      [gzipSync(JSON.stringify(HELLO)), "gzip"],
      [JSON.stringify(HELLO, undefined, 3)],
    ];
    for (const [body, coding] of cases) {
      await send(`${rig.url()}/v1/messages`, { body, headers: coding ? { "content-encoding": coding } : {} });
    }
    expect(seen.map(({ bytes }) => bytes)).toEqual(cases.map(([body]) => Buffer.from(body)));
    expect(rig.log.join()).toContain("was sent as it came: its body is not a JSON object");
  });

  it("over the limit go out unread, also when only their content is", async () => {
    const { rig, seen } = await startEcho();
    const body = Buffer.alloc(BODY_LIMIT + 300_000, "0123456");
    await send(`${rig.url()}/v1/messages`, { body });
    await send(`${rig.url()}/v1/messages`, {
      body: gzipSync(body, { level: 1 }),
      headers: { "content-encoding": "gzip" },
    });
    expect(seen[0]?.bytes.equals(body)).toBe(true);
    expect(rig.log.filter((line) => line.includes("over the limit of 64 MiB"))).toHaveLength(2);
  });

  it("are read through any compression", async () => {
    const { rig, text } = await evictingRequest();
    for (const [coding, compress] of Object.entries(CODINGS)) {
      const { status } = await send(`${rig.url()}/v1/messages`, {
        body: compress(text),
        headers: { "content-encoding": coding },
      });
      expect([status, pointerIn(rig.last().results[0])]).toEqual([200, expect.any(String)]);
      expect(rig.last().headers).not.toHaveProperty("content-encoding");
    }
  });

  it("keep their numbers, key order, unknown fields and cache markers around an eviction", async () => {
    const { rig, text } = await evictingRequest();
    const odd = '"seed":12345678901234567890,"ratio":1.0,"map":{"b":-0,"2":1e400,"1":"\\u00e9"}';
    const marker = '"cache_control":{"type":"ephemeral"}';
    const body = text
      .replace('"max_tokens"', `${odd},"max_tokens"`)
      .replace('"type":"tool_result"', `"type":"tool_result",${odd},${marker}`);
    await send(`${rig.url()}/v1/messages?beta=true`, { body });
    expect(pointerIn(rig.last().results[0])).toBeDefined();
    expect(rig.last().raw).toContain(`${odd},"max_tokens"`);
    expect(rig.last().raw).toContain(`"type":"tool_result",${odd},${marker}`);
  });

  it("from a web page, or for another host, are refused", async () => {
    const { rig, seen, url } = await startEcho();
    const attempts = [
      { headers: { origin: "https://page.example" } },
      { headers: { origin: "null" } },
      { headers: { "sec-fetch-site": "cross-site" } },
      { headers: { host: "localhost.page.example" } },
      { headers: { origin: "https://page.example", connection: "upgrade", upgrade: "websocket" } },
      { path: `${url}/v1/models` },
    ];
    for (const attempt of attempts) expect((await send(rig.url(), { method: "GET", ...attempt })).status).toBe(403);
    expect(seen).toEqual([]);
  });
});

it("joins a WebSocket to the upstream", async () => {
  const { rig, server } = await startEcho();
  server.on("upgrade", (_, socket) => {
    socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
    socket.on("error", () => {}).pipe(socket);
  });
  const sent = request(`${rig.url()}/v1/responses`, { headers: { connection: "Upgrade", upgrade: "websocket" } }).end();
  const [, socket] = await once(sent, "upgrade");
  socket.write("ping");
  expect(String((await once(socket, "data"))[0])).toBe("ping");
  socket.destroy();
});

it("serves a call that offers HTTP/2 by upgrade like any other", async () => {
  const { rig, text } = await evictingRequest();
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAEAAEAA" };
  expect((await send(`${rig.url()}/v1/messages`, { body: text, headers })).status).toBe(200);
  expect(pointerIn(rig.last().results[0])).toBeDefined();
  expect(rig.last().headers).not.toHaveProperty("upgrade");
});

it("names what is wrong with its options, and never quotes the upstream", async () => {
  const { rig, url } = await startEcho();
  const start = (options: object) =>
    startProxy({ upstream: url, settings: { store: "memory" }, recordsDir: rig.recordsDir, ...options });
  await expect(start({ upstream: "not a URL" })).rejects.toThrow("starts with https://");
  await expect(start({ upstream: `${url}/?key=${KEY}` })).rejects.toThrow(/^(?!.*sk-test).*no user, password, query/);
  await expect(start({ port: Number(new URL(rig.url()).port) })).rejects.toThrow("it is in use");
});
