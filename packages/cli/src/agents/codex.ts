import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@contextclaw/core";
import type { UpstreamAddress } from "@contextclaw/proxy";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, objectsOf, stringOf } from "@contextclaw/wire";
import { parse } from "smol-toml";
import type { Agent } from "./agent.ts";
import { askCodex } from "./ask-codex.ts";
import { flagIn, takeOption } from "./options-in.ts";
import { ownCommand, ownShellCommand } from "./own-command.ts";

const OPENAI = { key: "https://api.openai.com/v1", subscription: "https://chatgpt.com/backend-api/codex" };

/** A value in TOML, on one line. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join()}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  return `{${Object.entries(value ?? {}).map(([key, inner]) => `${JSON.stringify(key)}=${inline(inner)}`)}}`;
}

const asFlags = (settings: Json): string[] =>
  Object.entries(settings).flatMap(([key, value]) => ["-c", `${key}=${inline(value)}`]);

/**
 * The setting that holds the base URL, and where it leads now. The provider stays the user's own, because Codex lists
 * only its sessions, and compacts on the server only for OpenAI's.
 */
function baseUrlIn(config: Json): { setting: string; upstream: UpstreamAddress } {
  const id = stringOf(config.model_provider) || "openai";
  if (id === "openai") return { setting: "openai_base_url", upstream: stringOf(config.openai_base_url) || OPENAI };
  const provider = objectOf(config.model_providers)[id];
  if (!provider || !/^[\w-]+$/.test(id))
    throw new Error(
      `The base URL of Codex's provider "${id}" cannot be changed. Define a provider of your own for it.`,
    );
  return { setting: `model_providers.${id}.base_url`, upstream: stringOf(objectOf(provider).base_url) || OPENAI };
}

/** What a profile says of the provider, since the app server takes no profile. Codex itself reports one that is missing. */
function providerFlagsOf(profile: string): string[] {
  const file = join(pathFromEnv("CODEX_HOME") ?? join(homedir(), ".codex"), `${profile}.config.toml`);
  try {
    const settings = Object.entries(existsSync(file) ? parse(new TextDecoder().decode(readFileSync(file))) : {});
    return asFlags(Object.fromEntries(settings.filter(([key]) => /^(model_providers?|openai_base_url)$/.test(key))));
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${messageOf(cause).split("\n")[0]}`, { cause });
  }
}

/** The write guard as a hook, which Codex runs only if it is told to trust it. No other hook becomes trusted. */
async function trustedGuard(url: string): Promise<Json> {
  const command = ownShellCommand("guard", url);
  const guard = { "hooks.PreToolUse": [{ hooks: [{ type: "command", command }] }] };
  const { data } = await askCodex(asFlags(guard), "hooks/list", { cwds: [process.cwd()] });
  const listed = objectsOf(objectsOf(data)[0]?.hooks).find((hook) => hook.command === command);
  return listed ? { ...guard, "hooks.state": { [stringOf(listed.key)]: { trusted_hash: listed.currentHash } } } : {};
}

export const codex: Agent = {
  title: "Codex",
  npm: "@openai/codex",
  async launch({ args, scratch, proxyTo }) {
    const elsewhere = flagIn(args, "--oss", "--remote", "--cloud");
    if (elsewhere) throw new Error(`With ${elsewhere}, Codex's requests cannot be sent through a proxy.`);
    // Codex drops the -c before a subcommand if there is one after it, so all go to the front.
    const { values, rest } = takeOption(args, "-c", "--config");
    const given = values.flatMap((value) => ["-c", value]);
    const profile = takeOption(rest, "-p", "--profile").values.flatMap(providerFlagsOf);
    const env = flagIn(rest, "--ignore-user-config") ? { ...process.env, CODEX_HOME: scratch } : process.env;
    const { config } = await askCodex([...profile, ...given], "config/read", { cwd: process.cwd() }, env);
    const { setting, upstream } = baseUrlIn(objectOf(config));
    const url = await proxyTo(upstream);
    const added = {
      [setting]: url,
      // Without these the first request may leave without the tool, and Code Mode or tool search would hide it.
      "mcp_servers.contextclaw": { ...ownCommand("mcp"), required: true, omit_tools_from: ["deferred", "code_mode"] },
      // It is zstd, which Node 20 cannot read.
      "features.enable_request_compression": false,
    };
    return { args: [...asFlags(await trustedGuard(url)), ...given, ...asFlags(added), ...rest] };
  },
};
