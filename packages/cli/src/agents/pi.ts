import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { beginRun } from "@contextclaw/adapters/agent-run";
import { RECALL_TOOL_NAME } from "@contextclaw/core";
import { pathFromEnv } from "@contextclaw/store";
import type { Agent } from "./agent.ts";
import type { NativeSetUp } from "./lasting.ts";
import { ownFile } from "./own-command.ts";

/** pi knows these only as its first argument, and they call no model. */
const SUBCOMMANDS = ["install", "remove", "uninstall", "update", "list", "config", "auth", "mcp"];

/** A list of names is all that the model gets. One of `+name` and `-name` only changes the default, which has the tool. */
function withRecallTool(args: string[]): string[] {
  return args.map((arg, at) => {
    const isList = /^(-t|--tools)$/.test(args[at - 1] ?? "") && !args.slice(0, at).includes("--");
    return isList && /^\s*[^\s+-]/.test(arg) ? `${arg},${RECALL_TOOL_NAME}` : arg;
  });
}

const lasting: NativeSetUp = {
  extension: "pi.js",
  changes(extensionFile) {
    const file = join(pathFromEnv("PI_CODING_AGENT_DIR") ?? join(homedir(), ".pi/agent"), "settings.json");
    return [{ file, syntax: "json", edits: [{ path: ["extensions"], value: extensionFile, joins: true }] }];
  },
};

export const pi: Agent = {
  title: "pi",
  npm: "@earendil-works/pi-coding-agent",
  lasting,
  async launch({ args, settings, scratch }) {
    if (SUBCOMMANDS.includes(args[0] ?? "")) return { args };
    const { env, sessions } = beginRun(scratch, settings);
    return {
      args: ["--extension", ownFile("pi.js"), ...withRecallTool(args)],
      env,
      onSubscription: () => sessions().some(({ onSubscription }) => onSubscription),
      async transcripts() {
        const files = new Set(sessions().map(({ file }) => file));
        if (files.size === 1 && files.has(undefined)) throw new Error("pi keeps no transcript under --no-session.");
        return [...files].filter((file): file is string => existsSync(file ?? ""));
      },
    };
  },
};
