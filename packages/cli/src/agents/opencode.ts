import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beginRun } from "@contextclaw/adapters/agent-run";
import { isRecord, messageOf } from "@contextclaw/core";
import { findSources, openCodePlaces } from "@contextclaw/insight";
import { pathFromEnv } from "@contextclaw/store";
import JSON5 from "json5";
import type { ConfigFile } from "../config/syntaxes.ts";
import type { Agent } from "./agent.ts";
import type { NativeSetUp } from "./lasting.ts";
import { flagIn } from "./options-in.ts";
import { ownFile } from "./own-command.ts";

/** The user's own inline config, with the plugin. OpenCode adds its list of plugins to those of the config files. */
function withPlugin(content: string): string {
  try {
    const config: unknown = JSON5.parse(content.trim() || "{}");
    if (!isRecord(config)) throw new Error("it holds no object");
    return JSON.stringify({
      ...config,
      plugin: [config.plugin ?? [], pathToFileURL(ownFile("opencode.js")).href].flat(),
    });
  } catch (cause) {
    throw new Error(`OPENCODE_CONFIG_CONTENT cannot be read: ${messageOf(cause)}`, { cause });
  }
}

const isPure = () => /^(1|true)$/i.test(process.env.OPENCODE_PURE ?? "");

function requirePlugins(args: string[]): void {
  if (flagIn(args, "--pure") || isPure())
    throw new Error("With --pure or OPENCODE_PURE, OpenCode loads no plugins, so ContextClaw cannot run in it.");
  if (args[0] === "attach" || flagIn(args, "--attach"))
    throw new Error(
      "The server that OpenCode attaches to calls the model. Start it with: contextclaw run opencode -- serve",
    );
}

const lasting: NativeSetUp = {
  extension: "opencode.js",
  changes(extensionFile, read) {
    const folder = join(pathFromEnv("XDG_CONFIG_HOME") ?? join(homedir(), ".config"), "opencode");
    const named = (name: string): ConfigFile => ({ file: join(folder, name), syntax: "jsonc" });
    const configs = ["opencode.jsonc", "opencode.json", "config.json"].map(named);
    // OpenCode reads all three, and a list in an earlier one hides those in the others.
    const config = configs.find((each) => read(each).plugin) ?? configs.find(({ file }) => existsSync(file));
    const edits = [{ path: ["plugin"], value: pathToFileURL(extensionFile).href, joins: true }];
    return [{ ...(config ?? named("opencode.json")), edits }];
  },
  obstacles: () => (isPure() ? [{ message: "With OPENCODE_PURE, OpenCode loads no plugins.", fix: "Unset it." }] : []),
};

export const opencode: Agent = {
  title: "OpenCode",
  npm: "opencode-ai",
  lasting,
  async launch({ args, settings, scratch }) {
    requirePlugins(args);
    const { env, sessions } = beginRun(scratch, settings);
    return {
      args,
      env: { ...env, OPENCODE_CONFIG_CONTENT: withPlugin(process.env.OPENCODE_CONFIG_CONTENT ?? "") },
      async transcripts() {
        const ids = new Set(sessions().map(({ id }) => id));
        if (ids.size === 0) return [];
        const databases = openCodePlaces().flatMap(({ path }) => (existsSync(path) ? path : []));
        if (databases.length === 0) throw new Error("OpenCode's database was not found.");
        return findSources(databases).flatMap(({ key, sessionId = "" }) => (ids.has(sessionId) ? key : []));
      },
    };
  },
};
