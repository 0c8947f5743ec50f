/** Whether a plan paid for a session, in which case its dollars are only what an API key would have paid. */
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isRecord } from "@contextclaw/core";
import { pathFromEnv } from "@contextclaw/store";
import { type Json, objectOf, stringOf } from "@contextclaw/wire";
import JSON5 from "json5";
import type { Format, Session } from "../session.ts";
import { geminiHome } from "./default-places.ts";

/** The ids that pi, OpenClaw and OpenCode give to providers which are reached only with a plan. */
const PLAN_PROVIDER =
  /^(?:openai-codex|github-copilot.*|google-gemini-cli|google-antigravity|opencode-go|kimi-(?:for-)?coding|.*-coding-plan)$/;

export const isPlanProvider = (provider: string | undefined): boolean => PLAN_PROVIDER.test(provider ?? "");

/** A config that is missing or broken shows no login. */
function configIn(file: string, parse: (text: string) => unknown): Json {
  try {
    return objectOf(parse(readFileSync(file, "utf8").trim()));
  } catch {
    return {};
  }
}

/** Each of these wins over Claude Code's login. */
const CLAUDE_ROUTES = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
];

/** A login to the Console has an account too, but is billed by use. Older releases record no `billingType`. */
function claudeHasPlan(): boolean {
  if (CLAUDE_ROUTES.some((name) => process.env[name])) return false;
  const config = configIn(join(pathFromEnv("CLAUDE_CONFIG_DIR") ?? homedir(), ".claude.json"), JSON.parse);
  const billing = stringOf(objectOf(config.oauthAccount).billingType);
  return billing ? billing.includes("subscription") : isRecord(config.oauthAccount) && !("primaryApiKey" in config);
}

function geminiHasPlan(): boolean {
  const { security, selectedAuthType } = configIn(join(geminiHome(), "settings.json"), JSON5.parse);
  return (objectOf(objectOf(security).auth).selectedType ?? selectedAuthType) === "oauth-personal";
}

const LOGINS: Partial<Record<Format, () => boolean>> = { "claude-code": claudeHasPlan, gemini: geminiHasPlan };

/** Where a transcript does not say, the agent's present login is taken for it. Each config is read at most once. */
export function createSubscriptionTest(): (session: Omit<Session, "stretches">) => boolean {
  const known = new Map<Format, boolean>();
  return ({ subscription, format }) => {
    if (subscription !== undefined) return subscription;
    if (!known.has(format)) known.set(format, LOGINS[format]?.() ?? false);
    return known.get(format) === true;
  };
}
