import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const REPORT_USAGE = new URL("../analyze/report-usage.mjs", import.meta.url).href;

/** Sends one request through the built proxy, which runs under this process's heap cap. */
export async function throughProxy(home: string, body: Buffer<ArrayBuffer>) {
  let arrived = false;
  const upstream = createServer((request, response) =>
    request.resume().on("end", () => {
      arrived = true;
      response.end("{}");
    }),
  );
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  const args = ["proxy", "--port", "0", "--upstream", `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`];
  const proxy = spawn(process.execPath, [...process.execArgv, "--import", REPORT_USAGE, CLI, ...args], {
    env: { HOME: home },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [, stdout, stderr, usage] = proxy.stdio as unknown as [null, Readable, Readable, Readable];
  const ended = Promise.all([text(stderr), json(usage) as Promise<NodeJS.ResourceUsage>]);
  let ms: number;
  try {
    const [url] = /http:\/\/[\d.:]+/.exec(String(await once(stdout, "data"))) ?? [];
    const began = performance.now();
    const reply = await fetch(`${url}/v1/messages`, { method: "POST", body });
    await reply.text();
    ms = performance.now() - began;
    assert.ok(reply.ok && arrived, "The request did not go out.");
  } finally {
    proxy.kill();
    upstream.close();
  }
  const [log, { maxRSS }] = await ended;
  return { ms, refused: log.includes("sent as it came"), peakMb: maxRSS / 1024 };
}
