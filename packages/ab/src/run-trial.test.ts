import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { temporaryFolder } from "@contextclaw/proxy/testing/rig";
import { expect, it, vi } from "vitest";
import { runShell } from "./run-trial.ts";

function start(command: string, timeoutMs: number, signal = new AbortController().signal) {
  const cwd = temporaryFolder();
  const logFile = join(cwd, "log");
  const ended = runShell({ command, cwd, env: process.env, stdin: "x".repeat(1e6), logFile, timeoutMs, signal });
  return { ended, log: () => readFileSync(logFile, "utf8") };
}

it("ends a command that runs out of time", async () => {
  expect(await start("sleep 600", 50).ended).toEqual({ code: null, timedOut: true });
});

it("ends what the command started, too", async () => {
  const stop = new AbortController();
  const server = "s = net.createServer().listen(0, '127.0.0.1', () => console.log(String(s.address().port)))";
  const { ended, log } = start(`"${process.execPath}" -e "${server}" & wait`, 100_000, stop.signal);
  await vi.waitFor(() => expect(log()).toMatch(/^\d+\n/), 60_000);
  const socket = connect(Number(log()), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  const closed = new Promise((resolve) => socket.on("close", resolve).resume());
  stop.abort();
  expect(await ended).toEqual({ code: null, timedOut: false });
  await closed;
});
