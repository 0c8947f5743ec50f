import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { serve } from "../serve.ts";
import { send, startServer } from "../testing/rig.ts";
import { networkProxyFor } from "./network-proxy.ts";

async function proxyTo(upstream: string): Promise<string> {
  const routes = [{ upstream: new URL(upstream), prepare: async () => ({}) }];
  const { url, close } = await serve({ routes, port: 0, log() {} });
  onTestFinished(close);
  return url;
}

describe.each(["/v1/messages", "/v1/files"])("a large request to %s", (path) => {
  const body = Buffer.alloc(16_000_000, " ");

  /** As a client that reads the reply only once it has sent its whole body. */
  async function upload(url: string) {
    const sent = request(url + path, { method: "POST" }).end(body);
    const [[reply]] = await Promise.all([once(sent, "response"), once(sent, "finish")]);
    return [reply.statusCode, await text(reply)];
  }

  it("gets the refusal of a server that hangs up without reading it", async () => {
    // In a thread of its own, so that it answers while the proxy is writing.
    const server = new Worker(
      `const server = require("node:net").createServer((socket) =>
        socket.once("data", () => socket.write("HTTP/1.1 413 Too Large\\r\\nContent-Length: 3\\r\\n\\r\\nNo.", () => socket.destroy())),
      ).listen(0, "127.0.0.1", () => require("node:worker_threads").parentPort.postMessage(server.address().port));`,
      { eval: true },
    );
    onTestFinished(async () => void (await server.terminate()));
    const url = await proxyTo(`http://127.0.0.1:${await once(server, "message")}`);
    for (let round = 0; round < 8; round++) expect(await upload(url)).toEqual([413, "No."]);
  });

  it("can be sent to its end after the refusal of a server that has stopped reading", async () => {
    const { server, url } = await startServer(() => {});
    server.on("request", ({ socket }) => socket.write("HTTP/1.1 401 No\r\nContent-Length: 0\r\n\r\n"));
    expect(await upload(await proxyTo(url))).toEqual([401, ""]);
  });

  it("gets a 502 from a server that hangs up without a word", async () => {
    const { url } = await startServer(({ socket }) => socket.destroy());
    expect(await upload(await proxyTo(url))).toEqual([502, expect.stringContaining("no reply from")]);
  });
});

describe("behind a proxy for the network", () => {
  afterEach(() => void vi.unstubAllEnvs());

  function setEnv(env: Record<string, string>) {
    for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  }
  const LOGIN = `Basic ${btoa("ann:p@ss")}`;
  const withLogin = (url: string) => url.replace("//", "//ann:p%40ss@");

  it("opens a tunnel for TLS, so that it sees no key, and names it if that fails", async () => {
    const { server, url } = await startServer(() => {});
    const seen = new Promise((resolve) =>
      server.on("connect", ({ url: target, headers }, socket) => {
        socket.write("HTTP/1.1 200 OK\r\n\r\n");
        socket.once("data", (hello) => resolve({ target, headers, hello: String(hello) }) ?? socket.destroy());
      }),
    );
    setEnv({ HTTPS_PROXY: withLogin(url) });
    const reply = await send(`${await proxyTo("https://model.invalid")}/v1/messages`, {
      headers: { "x-api-key": "k3y-k3y" },
    });
    expect(await seen).toMatchObject({
      target: "model.invalid:443",
      headers: { "proxy-authorization": LOGIN },
      hello: expect.stringContaining("model.invalid"),
    });
    expect(JSON.stringify(await seen)).not.toContain("k3y-k3y");
    expect(String(reply.bytes)).toContain(
      `no reply from https://model.invalid through the proxy ${new URL(url).host} (`,
    );
  });

  it("hands it a plain request whole, each time", async () => {
    const { url } = await startServer(async (asked, response) =>
      response.end(JSON.stringify({ target: asked.url, ...asked.headers, body: await text(asked) })),
    );
    setEnv({ http_proxy: withLogin(url) });
    const own = await proxyTo("http://model.invalid:8000/v1");
    for (const body of ["{}", "[]"]) {
      const { bytes } = await send(`${own}/messages?beta=true`, { body, headers: { "x-api-key": "k3y" } });
      expect(JSON.parse(String(bytes))).toMatchObject({
        target: "http://model.invalid:8000/v1/messages?beta=true",
        host: "model.invalid:8000",
        "proxy-authorization": LOGIN,
        "x-api-key": "k3y",
        body,
      });
    }
  });

  it.each([
    ["https://model.invalid", { HTTPS_PROXY: "gate.invalid:3128" }, "http://gate.invalid:3128/"],
    ["https://model.invalid", { HTTP_PROXY: "http://gate.invalid", ALL_PROXY: "socks5://gate.invalid" }, undefined],
    [
      "https://eu.model.invalid",
      { HTTPS_PROXY: "http://gate.invalid", NO_PROXY: "a.invalid, .model.invalid" },
      undefined,
    ],
    ["http://localhost:11434", { HTTP_PROXY: "http://gate.invalid" }, undefined],
    ["https://[::1]", { HTTPS_PROXY: "http://gate.invalid" }, undefined],
  ])("%s, with %j, goes through %s", (upstream, env, expected) => {
    setEnv(env);
    expect(networkProxyFor(new URL(upstream))?.href).toBe(expected);
  });

  it("names the variable, and not its password, if it is of another kind", () => {
    setEnv({ HTTPS_PROXY: "socks5://ann:secret@gate.invalid" });
    expect(() => networkProxyFor(new URL("https://model.invalid"))).toThrow(/^HTTPS_PROXY must be an http(?!.*secret)/);
  });
});
