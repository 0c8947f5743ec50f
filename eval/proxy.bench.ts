/** The time that the built proxy, in its own process and with its real store, adds before the first byte of a reply. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { printTable } from "./lib/markdown.ts";
import { quantile } from "./lib/quantile.ts";
import { APIS, type Api, requestsOf } from "./proxy/requests.ts";

/** In bytes: about 200,000 tokens. */
const MEASURED = { from: 0.7e6, to: 0.95e6 };
const HEADERS = { authorization: "Bearer sk-benchmark-0123456789abcdef" };
/** A model takes this long at least, and the store is let go meanwhile. */
const PAUSE_MS = 300;
const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

const REPORT_CPU = 'process.on("message", () => process.send(process.cpuUsage())); process.channel.unref();';

let forwardedBytes = 0;
const upstream = createServer(async (incoming, response) => {
  forwardedBytes = (await buffer(incoming)).length;
  response.end("{}");
});
await once(upstream.listen(0, "127.0.0.1"), "listening");
const directUrl = `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`;

async function time(url: string, body: Buffer): Promise<number> {
  const start = performance.now();
  const [reply] = (await once(request(url, { method: "POST", headers: HEADERS }).end(body), "response")) as [
    IncomingMessage,
  ];
  const elapsed = performance.now() - start;
  await buffer(reply);
  if (reply.statusCode !== 200) throw new Error(`${url} answered ${reply.statusCode}`);
  return elapsed;
}

function timeToReprint(body: Buffer): number {
  const start = performance.now();
  Buffer.from(JSON.stringify(JSON.parse(body.toString())));
  return performance.now() - start;
}

/** Of all its threads, in ms. Unlike the clock, it holds on a busy machine. */
async function proxyCpu(): Promise<number> {
  proxy.send("cpu");
  const [{ user, system }] = (await once(proxy, "message")) as [NodeJS.CpuUsage];
  return (user + system) / 1000;
}

async function measure(api: Api, proxyUrl: string) {
  const direct: number[] = [];
  const added: number[] = [];
  const cpu: number[] = [];
  const reprint: number[] = [];
  let sent = 0;
  for (const body of requestsOf(api, api.name, MEASURED.to)) {
    if (body.length >= MEASURED.from) await sleep(PAUSE_MS);
    const cpuBefore = await proxyCpu();
    const through = await time(proxyUrl + api.path, body);
    sent = forwardedBytes / body.length;
    if (body.length < MEASURED.from) continue;
    cpu.push((await proxyCpu()) - cpuBefore);
    await sleep(PAUSE_MS);
    reprint.push(timeToReprint(body));
    const plain = await time(directUrl + api.path, body);
    direct.push(plain);
    added.push(through - plain);
  }
  if (sent >= 1) throw new Error("Nothing was evicted, so the figures would not be those of a working proxy.");
  let unknown: Buffer = Buffer.alloc(0);
  for (const body of requestsOf(api, `${api.name}, resumed`, 0.8e6)) unknown = body;
  const first = (await time(proxyUrl + api.path, unknown)) - quantile(direct, 0.5);
  return { api, direct: quantile(direct, 0.5), added, cpu: quantile(cpu, 0.5), reprint: quantile(reprint, 0.5), first };
}

const home = mkdtempSync(join(tmpdir(), "contextclaw-bench-"));
const proxy = fork(CLI, ["proxy", "--upstream", directUrl, "--port", "0"], {
  env: { ...process.env, CONTEXTCLAW_HOME: home },
  execArgv: ["--import", `data:text/javascript,${encodeURIComponent(REPORT_CPU)}`],
  stdio: ["ignore", "pipe", "ignore", "ipc"],
});
try {
  const proxyUrl = /http:\/\/[\d.:]+/.exec(String(await once(proxy.stdout ?? proxy, "data")))?.[0] ?? "";
  const results = [];
  for (const api of APIS) results.push(await measure(api, proxyUrl));
  const ms = (value: number) => `${value.toFixed(1)} ms`;
  printTable(
    [
      "API",
      "Direct",
      "Parse and print",
      "Added, median",
      "Times parse and print",
      "90th percentile",
      "Most",
      "CPU, median",
      "First sight",
    ],
    results.map(({ api, direct, added, cpu, reprint, first }) => [
      ...[api.name, ms(direct), ms(reprint), ms(quantile(added, 0.5)), (quantile(added, 0.5) / reprint).toFixed(1)],
      ...[quantile(added, 0.9), quantile(added, 1), cpu, first].map(ms),
    ]),
  );
  console.log("First sight: such a history that the proxy has never seen, which it reads, sweeps and records at once.");
} finally {
  proxy.kill();
  await once(proxy, "exit");
  upstream.close();
  rmSync(home, { recursive: true, force: true });
}
