/** Whether a plan paid for a session, in which case its dollars are only what an API key would have paid. */
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isRecord } from "@contextclaw/core";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, stringOf } from "@contextclaw/wire";
import JSON5 from "json5";
import { readJsonFile } from "../read/decode.ts";
import type { Session } from "../session.ts";
import { geminiHome } from "./default-places.ts";

/** The ids that pi, OpenClaw and OpenCode give to providers which are reached only with a plan. */
const PLAN_PROVIDER =
  /^(?:openai-codex|github-copilot.*|google-gemini-cli|google-antigravity|opencode-go|kimi-(?:for-)?coding|.*-coding-plan)$/;

export const isPlanProvider = (provider: string | undefined): boolean => PLAN_PROVIDER.test(provider ?? "");

/** A config that is missing or broken shows no login. */
function configIn(file: string, read: (file: string) => unknown = readJsonFile): Json {
  try {
    return objectOf(read(file));
  } catch {
    return {};
  }
}

/** Each of these variables wins over Claude Code's login. */
const CLAUDE_ROUTE =
  /^(?:ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE|GATEWAY|ANTHROPIC_\w+))$/;
const SWITCHED_OFF = /^(?:0|false|no|off|)$/i;

/** A project's settings win over the user's, and those over the shell. */
function claudeHasOtherRoute(project: string | undefined): boolean {
  const own = join(pathFromEnv("CLAUDE_CONFIG_DIR") ?? join(homedir(), ".claude"), "settings.json");
  const projects = project
    ? ["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name))
    : [];
  const layers = [own, ...projects].map((file) => configIn(file));
  const variables: Json = Object.assign({}, process.env, ...layers.map(({ env }) => objectOf(env)));
  return (
    layers.some(({ apiKeyHelper }) => apiKeyHelper) ||
    Object.entries(variables).some(([name, value]) => CLAUDE_ROUTE.test(name) && !SWITCHED_OFF.test(`${value}`))
  );
}

/** A login to the Console has an account too, but is billed by use. Older releases record no `billingType`. */
function claudeHasPlan(): boolean {
  const config = configIn(join(pathFromEnv("CLAUDE_CONFIG_DIR") ?? homedir(), ".claude.json"));
  const billing = stringOf(objectOf(config.oauthAccount).billingType);
  return billing ? billing.includes("subscription") : isRecord(config.oauthAccount) && !("primaryApiKey" in config);
}

function geminiHasPlan(): boolean {
  const withComments = (file: string) => JSON5.parse(readFileSync(file, "utf8"));
  const { security, selectedAuthType } = configIn(join(geminiHome(), "settings.json"), withComments);
  return (objectOf(objectOf(security).auth).selectedType ?? selectedAuthType) === "oauth-personal";
}

/** Where a transcript does not say, the agent's present login is taken for it. Each answer is worked out once. */
export function createSubscriptionTest(): (session: Omit<Session, "stretches">) => boolean {
  const known = new Map<string, boolean>();
  const once = (key: string, find: () => boolean): boolean => {
    if (!known.has(key)) known.set(key, find());
    return known.get(key) === true;
  };
  return ({ subscription, format, project }) => {
    if (subscription !== undefined) return subscription;
    if (format === "gemini") return once(format, geminiHasPlan);
    if (format !== "claude-code") return false;
    return once(format, claudeHasPlan) && !once(`route in ${project}`, () => claudeHasOtherRoute(project));
  };
}
