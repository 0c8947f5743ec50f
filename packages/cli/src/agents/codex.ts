import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, objectsOf, stringOf } from "@contextclaw/wire";
import { valuesIn } from "../config/changed-file.ts";
import type { Edit } from "../config/edits.ts";
import { valueAt } from "../config/syntax.ts";
import type { ConfigFile } from "../config/syntaxes.ts";
import { TextFiles } from "../config/text-files.ts";
import { toml } from "../config/toml-syntax.ts";
import { NETWORK_VARIABLES } from "../enable/wake-proxy.ts";
import type { Agent } from "./agent.ts";
import { askCodex } from "./ask-codex.ts";
import { commandHook, type ProxiedSetUp, type ReadConfig } from "./lasting.ts";
import { flagIn, takeOption } from "./options-in.ts";
import { ownCommand, ownShellCommand } from "./own-command.ts";

const OPENAI = { key: "https://api.openai.com/v1", subscription: "https://chatgpt.com/backend-api/codex" };

const SYSTEM_CONFIG: ConfigFile = { file: "/etc/codex/config.toml", syntax: "toml" };

function userConfig(name = "config.toml"): ConfigFile {
  const given = pathFromEnv("CODEX_HOME");
  // Codex resolves the links in a home that it is given, and trusts a hook under its file's path.
  const home = given && existsSync(given) ? realpathSync(given) : (given ?? join(homedir(), ".codex"));
  return { file: join(home, name), syntax: "toml" };
}

const asFlags = (edits: Edit[]): string[] =>
  edits.flatMap(({ path, value }) => ["-c", `${path.join(".")}=${toml.spell(value)}`]);

/**
 * The setting that holds the base URL, and what it is now. The provider stays the user's own, because Codex lists only
 * its sessions, and compacts on the server only for OpenAI's. Of several layers of config, the first counts most.
 */
function baseUrlIn(...layers: Json[]): { path: string[]; url: string } {
  const setting = (...path: string[]) => layers.map((layer) => valueAt(layer, path)).find(Boolean);
  const id = stringOf(setting("model_provider")) || "openai";
  if (id !== "openai" && (!setting("model_providers", id) || !/^[\w-]+$/.test(id)))
    throw new Error(
      `The base URL of Codex's provider "${id}" cannot be changed. Define a provider of your own for it.`,
    );
  const path = id === "openai" ? ["openai_base_url"] : ["model_providers", id, "base_url"];
  return { path, url: stringOf(setting(...path)) };
}

/** What a profile says of the provider, since the app server takes no profile. Codex itself reports one that is missing. */
function providerFlagsOf(profile: string): string[] {
  const settings = Object.entries(valuesIn(new TextFiles(), userConfig(`${profile}.config.toml`)));
  const ofProvider = settings.filter(([key]) => /^(model_providers?|openai_base_url)$/.test(key));
  return asFlags(ofProvider.map(([key, value]) => ({ path: [key], value })));
}

const throughProxy = (baseUrlPath: string[], url: string, server: Json): Edit[] => [
  { path: baseUrlPath, value: url },
  {
    path: ["mcp_servers", "contextclaw"],
    // Without these the first request may leave without the tool, and Code Mode or tool search would hide it.
    value: { ...server, required: true, omit_tools_from: ["deferred", "code_mode"] },
  },
  // It is zstd, which Node 20 cannot read.
  { path: ["features", "enable_request_compression"], value: false },
];

/** Each as Codex knows it, by its event. */
async function listedHooks(hooks: Record<string, string>, flags: string[], env = process.env): Promise<Json[]> {
  const { data } = await askCodex(flags, "hooks/list", { cwds: [process.cwd()] }, env);
  const listed = objectsOf(objectsOf(data)[0]?.hooks);
  return Object.values(hooks).map((command) => listed.find((hook) => hook.command === command) ?? {});
}

const hookFlags = (hooks: Record<string, string>): string[] =>
  asFlags(Object.entries(hooks).map(([event, command]) => ({ path: ["hooks", event], value: [commandHook(command)] })));

/** The write guard as a hook, which Codex runs only if it is told to trust it. No other hook becomes trusted. */
async function trustedGuardFlags(url: string): Promise<string[]> {
  const guard = { PreToolUse: ownShellCommand("guard", url) };
  const [{ key, currentHash } = {}] = await listedHooks(guard, hookFlags(guard));
  const trust = { path: ["hooks", "state"], value: { [stringOf(key)]: { trusted_hash: currentHash } } };
  return key ? [...hookFlags(guard), ...asFlags([trust])] : [];
}

/** The same for the user's config. Codex is asked in a home of its own, since it writes there whenever it starts. */
async function trustedHookEdits(hooks: Record<string, string>, read: ReadConfig): Promise<Edit[]> {
  const home = mkdtempSync(join(tmpdir(), "contextclaw-codex-"));
  const offline = ["-c", "features.plugins=false", "-c", "analytics.enabled=false"];
  const listed = await listedHooks(hooks, [...offline, ...hookFlags(hooks)], {
    ...process.env,
    CODEX_HOME: home,
  }).finally(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return Object.entries(hooks).flatMap(([event, command], at) => {
    const { key, currentHash } = listed[at] ?? {};
    if (!key) return [];
    // A hook's key is its file, its event, and its place among that event's entries.
    const place = objectsOf(valueAt(read(userConfig()), ["hooks", event])).length;
    const ownKey = `${userConfig().file}:${stringOf(key).split(":").at(-3)}:${place}:0`;
    return [
      { path: ["hooks", event], value: commandHook(command), joins: true },
      { path: ["hooks", "state", ownKey], value: { trusted_hash: currentHash } },
    ];
  });
}

const lasting: ProxiedSetUp = {
  routeIn: (read) => ({ configured: baseUrlIn(read(userConfig()), read(SYSTEM_CONFIG)).url, provider: OPENAI }),
  async changes({ url, requiredServer: server, guard, wake }, read) {
    const { path } = baseUrlIn(read(userConfig()), read(SYSTEM_CONFIG));
    const hooks = await trustedHookEdits({ PreToolUse: guard, UserPromptSubmit: wake }, read);
    // Codex gives a server only the variables that are named.
    return [
      { ...userConfig(), edits: [...throughProxy(path, url, { ...server, env_vars: NETWORK_VARIABLES }), ...hooks] },
    ];
  },
  async obstacles({ url, guard, wake }) {
    const { config } = await askCodex([], "config/read", { cwd: process.cwd() });
    const inForce = baseUrlIn(objectOf(config));
    const hooks = await listedHooks({ PreToolUse: guard, UserPromptSubmit: wake }, []);
    const again = "run `contextclaw enable codex` again.";
    return [
      inForce.url !== url && {
        message: `Codex takes its base URL from ${inForce.path.join(".")}, which here does not name the proxy.`,
        fix: `If you have changed the provider, ${again} Otherwise another layer of its config sets it.`,
      },
      hooks.some(({ enabled, trustStatus }) => !enabled || trustStatus !== "trusted") && {
        message: "Codex does not run ContextClaw's hooks, so writes are not guarded.",
        fix: `Switch them on under /hooks, or ${again}`,
      },
    ].flatMap((obstacle) => obstacle || []);
  },
};

/** Codex's own options that take a value. */
const WITH_VALUE = [
  ...["-c", "--config", "-m", "--model", "-p", "--profile", "-s", "--sandbox", "-C", "--cd"],
  ...["-a", "--ask-for-approval", "--enable", "--disable", "--add-dir", "--local-provider"],
];

const subcommandIn = (args: string[]) => takeOption(args, ...WITH_VALUE).rest.find((arg) => !/^-(?!-$)/.test(arg));

export const codex: Agent = {
  title: "Codex",
  npm: "@openai/codex",
  lasting,
  async launch({ args, scratch, proxyTo }) {
    // It calls no model, and the options that follow are those of the command that it runs.
    if (subcommandIn(args) === "sandbox") return { args };
    const elsewhere = flagIn(args, "--oss", "--remote", "--cloud");
    if (elsewhere) throw new Error(`With ${elsewhere}, Codex's requests cannot be sent through a proxy.`);
    // Codex drops the -c before a subcommand if there is one after it, so all go to the front.
    const { values, rest } = takeOption(args, "-c", "--config");
    const given = values.flatMap((value) => ["-c", value]);
    const profile = takeOption(rest, "-p", "--profile").values.flatMap(providerFlagsOf);
    const env = flagIn(rest, "--ignore-user-config") ? { ...process.env, CODEX_HOME: scratch } : process.env;
    const { config } = await askCodex([...profile, ...given], "config/read", { cwd: process.cwd() }, env);
    const own = baseUrlIn(objectOf(config));
    const url = await proxyTo(own.url || OPENAI);
    const added = throughProxy(own.path, url, ownCommand("mcp"));
    return { args: [...(await trustedGuardFlags(url)), ...given, ...asFlags(added), ...rest] };
  },
};
