import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, type Settings } from "@contextclaw/core";
import { type RunningProxy, startProxy, type UpstreamAddress } from "@contextclaw/proxy";
import type { Agent } from "../agents/agent.ts";
import { startFailure } from "../agents/start-failure.ts";
import { ownUpstream } from "../enable/own-upstream.ts";
import { HAS_OWN_PROXY } from "../enable/places.ts";
import { billOfRun } from "./bill-of-run.ts";
import { type Ending, standInFor } from "./stand-in-for.ts";

export interface RunOptions {
  program: string;
  agent: Agent;
  args: string[];
  settings: Settings;
  log(line: string): void;
}

const BASE_URL_VARIABLE = /^(ANTHROPIC|OPENAI|GOOGLE_GEMINI|GOOGLE_VERTEX)_BASE_URL$/;

/** Where the user has a proxy for the network, the agent must still reach ours directly. */
function exceptingLoopback({ no_proxy, NO_PROXY }: NodeJS.ProcessEnv) {
  const given = no_proxy || NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1"].filter(Boolean).join();
  return { no_proxy: hosts, NO_PROXY: hosts };
}

/** For an agent that runs the engine itself. The shell of another agent may name that one's proxy. */
async function pastOtherProxies(): Promise<NodeJS.ProcessEnv> {
  const given = Object.entries(process.env).filter(([name]) => BASE_URL_VARIABLE.test(name));
  const own = await Promise.all(given.map(async ([name, url = ""]) => [name, await ownUpstream(url)]));
  return Object.fromEntries(own.filter(([, url]) => typeof url === "string"));
}

/** Resolves when the agent has ended: to how it did, and to one line about the run. */
export async function runAgent({
  program,
  agent,
  args,
  settings,
  log,
}: RunOptions): Promise<Ending & { line: string }> {
  const since = Date.now();
  const scratch = mkdtempSync(join(tmpdir(), "contextclaw-run-"));
  const proxies: RunningProxy[] = [];
  const transcripts = new Set<string>();
  let [onSubscription, offeredRecall] = [false, false];
  let warning: string | undefined;
  const warn = (message: string) => {
    warning ??= message;
  };
  const closeProxies = () => Promise.all(proxies.splice(0).map((proxy) => proxy.close()));

  async function proxyTo(upstream: UpstreamAddress): Promise<string> {
    const proxy = await startProxy({
      upstream: await ownUpstream(upstream),
      settings,
      httpOnly: true,
      log,
      onWarning: warn,
      onRecorded(call) {
        transcripts.add(call.transcript);
        onSubscription ||= call.onSubscription;
        offeredRecall ||= call.offersRecall;
      },
    });
    proxies.push(proxy);
    return proxy.url;
  }

  try {
    const launch = await agent.launch({ args, settings, scratch, proxyTo, warn });
    const routing =
      proxies.length > 0 ? { ...exceptingLoopback(process.env), [HAS_OWN_PROXY]: "1" } : await pastOtherProxies();
    const env = { ...process.env, ...routing, ...launch.env };
    const ending = await standInFor(program, launch.args, env);
    try {
      launch.finish?.();
    } catch (error) {
      warning = `What ${agent.title} changed in its own files could not all be saved: ${messageOf(error)}`;
    }
    const bill = async () => {
      await closeProxies();
      const paths = [...transcripts, ...((await launch.transcripts?.()) ?? [])];
      onSubscription ||= launch.onSubscription?.() === true;
      return billOfRun({ ...settings, transcripts: paths, since, onSubscription });
    };
    const line = await bill().catch((error) => `the run's cost cannot be read: ${messageOf(error)}`);
    if (transcripts.size > 0 && !offeredRecall)
      warning ??= `${agent.title} did not offer the recall tool, so nothing was evicted.`;
    return { ...ending, line: warning ? `${line} Warning: ${warning}` : line };
  } catch (cause) {
    throw startFailure(program, agent, cause);
  } finally {
    await closeProxies();
    rmSync(scratch, { recursive: true, force: true });
  }
}
