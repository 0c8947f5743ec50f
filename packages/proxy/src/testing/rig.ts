import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type RequestOptions, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pointersIn } from "@contextclaw/core";
import { type ScriptedModelOptions, startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import type { SeenRequest } from "@contextclaw/wire/testing/scripted-model/protocol";
import { onTestFinished } from "vitest";
import { startProxy } from "../start-proxy.ts";
import { type AgentOptions, createAgent, RECALL } from "./agents.ts";

export const read = (...paths: string[]) => ({ calls: paths.map((path) => ({ name: "read", arguments: { path } })) });
export const recall = (input: Record<string, unknown>) => ({ calls: [{ name: RECALL, arguments: input }] });
export const pointerIn = (text: string | undefined): string | undefined => pointersIn(text ?? "")[0];

/** The scripted cache reads every part that an earlier request had, so a changed prefix shows as a shorter read. */
export function keptPrefix(earlier: SeenRequest | undefined, later: SeenRequest | undefined): boolean {
  const { input = 0, cacheRead = 0, cacheWrite = 0 } = earlier?.usage ?? {};
  return (later?.usage?.cacheRead ?? -1) >= input + cacheRead + cacheWrite;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "contextclaw-proxy-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startServer(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Unlike fetch, it sends any header and decodes nothing. */
export async function send(url: string, options: RequestOptions & { body?: string | Buffer } = {}) {
  const sent = request(url, { method: "POST", agent: false, ...options }).end(options.body);
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  return { status: reply.statusCode, headers: reply.headers, bytes: await buffer(reply) };
}

/** A proxy with a real store, before a scripted model or another `upstream`. */
export async function startRig(options: ScriptedModelOptions & { settings?: object; upstream?: string } = {}) {
  const home = temporaryFolder();
  const model = await startScriptedModel(options);
  const recordsDir = join(home, "proxy");
  const storeDir = join(home, "store");
  const log: string[] = [];
  let skipped = 0;
  const start = (settings?: object) =>
    startProxy({
      upstream: options.upstream ?? model.url,
      settings: { preset: "classic", storeDir, ...settings },
      recordsDir,
      clock: () => Date.now() + skipped,
      log: (line) => log.push(line),
    });
  let proxy = await start(options.settings);
  onTestFinished(() => proxy.close().then(model.close));
  const url = () => proxy.url;
  return {
    ...{ home, storeDir, recordsDir, model, log, url },
    last: () => model.requests.at(-1) as SeenRequest,
    agent: (more: Partial<AgentOptions> = {}) => createAgent({ protocol: "anthropic", url, ...more }),
    wait(minutes: number) {
      skipped += minutes * 60_000;
    },
    async restart(settings = options.settings, meanwhile?: () => unknown) {
      await proxy.close();
      await meanwhile?.();
      proxy = await start(settings);
    },
    transcripts: () =>
      readdirSync(recordsDir)
        .filter((name) => name.endsWith(".jsonl"))
        .map((name) => readFileSync(join(recordsDir, name), "utf8").trim().split("\n"))
        .map((lines) => lines.map((line) => JSON.parse(line))),
  };
}
