import { startProxy } from "@contextclaw/proxy";
import type { Command } from "commander";
import { type EngineFlags, settingsOf, withEngineOptions } from "../engine-options.ts";
import { parsePort } from "../options.ts";
import { logLine, print } from "../print/output.ts";

const DEFAULT_PORT = 8484;

/** By name. The one without a name is under "". */
type Upstreams = Record<string, string>;

const HELP = `
For Claude Code, Codex and Gemini CLI, \`contextclaw run\` and \`contextclaw enable\` do all of this.

Point the client's base URL at the proxy, and give the client \`contextclaw mcp\` as an MCP server: nothing is evicted
from a request that does not offer the recall tool. It listens on 127.0.0.1 only, and logs to stderr. A body over
64 MiB is passed on unread.

Example, for the base URLs http://127.0.0.1:${DEFAULT_PORT} and http://127.0.0.1:${DEFAULT_PORT}/openai/v1:
  contextclaw proxy --upstream https://api.anthropic.com --upstream openai=https://api.openai.com`;

function addUpstream(text: string, earlier: Upstreams = {}): Upstreams {
  const [, name = "", url = ""] = /^(?:([^=:/]+)=)?(.*)$/s.exec(text) ?? [];
  return { ...earlier, [name]: url };
}

async function run({ upstream: given, port, ...flags }: EngineFlags & { upstream: Upstreams; port: number }) {
  const { "": upstream, ...upstreams } = given;
  // A closed log must not take the conversations down with it.
  process.stderr.on("error", () => {});
  const log = (line: string) => void process.stderr.write(logLine(line));
  const proxy = await startProxy({ upstream, upstreams, port, settings: settingsOf(flags), log });
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  for (const [name, url] of Object.entries(given))
    print(`Listening on ${proxy.url}${name && `/${name}`} for ${new URL(url).href}`);
  await stopped;
  await proxy.close();
}

export function define(command: Command): void {
  command
    .requiredOption("--upstream <url>", "the provider; repeat it as NAME=URL to serve others under /NAME", addUpstream)
    .option("--port <number>", "where to listen; 0 takes a free port", parsePort, DEFAULT_PORT);
  withEngineOptions(command).addHelpText("after", HELP).action(run);
}
