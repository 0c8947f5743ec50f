import { PRESETS, parseSettings } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import { startProxy } from "@contextclaw/proxy";
import { type Command, Option } from "commander";
import { printable } from "../failure.ts";
import { parsePort } from "../options.ts";
import { print } from "../print/output.ts";

const DEFAULT_PORT = 8484;

interface Flags {
  upstream: string;
  port: number;
  config?: string;
  preset?: string;
  observe?: boolean;
  storeDir?: string;
}

const HELP = `
Point the client's base URL at the proxy, and give the client \`contextclaw mcp\` as an MCP server: nothing is evicted
from a request that does not offer the recall tool. It listens on 127.0.0.1 only, and logs to stderr. A body over
64 MiB is passed on unread.

Example:
  contextclaw proxy --upstream https://api.anthropic.com
  claude mcp add --scope user contextclaw -- contextclaw mcp
  ANTHROPIC_BASE_URL=http://127.0.0.1:${DEFAULT_PORT} claude`;

function log(line: string): void {
  process.stderr.write(`${new Date().toTimeString().slice(0, 8)} ${printable(line).replaceAll("\n", " ")}\n`);
}

export function define(command: Command): void {
  command
    .requiredOption("--upstream <url>", "the provider, such as https://api.anthropic.com")
    .option("--port <number>", "where to listen; 0 takes a free port", parsePort, DEFAULT_PORT)
    .addOption(new Option("--preset <name>", "what to evict, and when (default: balanced)").choices(PRESETS))
    .option("--observe", "record what would be evicted, and evict nothing")
    .option("--store-dir <folder>", "where the originals go (default: ~/.contextclaw/store)")
    .option("--config <file>", "engine settings as JSON; the options above win")
    .addHelpText("after", HELP)
    .action(async ({ upstream, port, config, ...overrides }: Flags) => {
      const settings = { ...parseSettings(config === undefined ? {} : readJsonFile(config)), ...overrides };
      // A closed log must not take the conversations down with it.
      process.stderr.on("error", () => {});
      const proxy = await startProxy({ upstream, port, settings, log });
      const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
      print(`Listening on ${proxy.url} for ${new URL(upstream).href}`);
      await stopped;
      await proxy.close();
    });
}
