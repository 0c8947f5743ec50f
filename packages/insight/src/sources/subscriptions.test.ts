import { beforeEach, expect, test, vi } from "vitest";
import { sessionOf, tempHome } from "../testing/transcripts.ts";
import { createSubscriptionTest } from "./subscriptions.ts";

const account = (billingType: string) => JSON.stringify({ oauthAccount: { billingType } });
const login = (type: string) => `\ufeff{ // Mine.\n "security": { "auth": { "selectedType": "${type}" } } }`;

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^(ANTHROPIC|CLAUDE_CODE_USE)_/.test(name)) vi.stubEnv(name, "");
});

test.each([
  ["claude-code", ".claude.json", account("stripe_subscription"), "", true],
  ["claude-code", ".claude.json", account("stripe_subscription"), "sk-ant-key", false],
  ["claude-code", ".claude.json", account("prepaid"), "", false],
  ["claude-code", ".claude.json", '{ "oauthAccount": { "emailAddress": "a@example.com" } }', "", true],
  ["claude-code", ".claude.json", '{ "oauthAccount": {}, "primaryApiKey": "sk-ant-key" }', "", false],
  ["claude-code", ".claude.json", "{ broken", "", false],
  ["gemini", ".gemini/settings.json", login("oauth-personal"), "", true],
  ["gemini", ".gemini/settings.json", login("gemini-api-key"), "", false],
  ["codex", ".claude.json", account("stripe_subscription"), "", false],
] as const)("%s with %s as %s and the key %j: %s", (format, file, text, key, isPlan) => {
  tempHome().write(file, text);
  vi.stubEnv("ANTHROPIC_API_KEY", key);
  const onPlan = createSubscriptionTest();
  const session = { ...sessionOf(), format };
  expect([onPlan(session), onPlan({ ...session, subscription: true })]).toEqual([isPlan, true]);
});

test.each([
  [".claude/settings.json", { env: { CLAUDE_CODE_USE_BEDROCK: "1" } }, false],
  [".claude/settings.json", { env: { CLAUDE_CODE_USE_BEDROCK: "0" } }, true],
  [".claude/settings.json", { apiKeyHelper: "print-key" }, false],
  ["shop/.claude/settings.local.json", { env: { CLAUDE_CODE_USE_FOUNDRY: 1 } }, false],
  ["blog/.claude/settings.json", { env: { ANTHROPIC_AUTH_TOKEN: "token" } }, true],
])("Claude Code's login, beside %s with %j, pays: %s", (file, settings, isPlan) => {
  const { home, write } = tempHome();
  write(".claude.json", account("stripe_subscription"));
  write(file, JSON.stringify(settings));
  expect(createSubscriptionTest()({ ...sessionOf(), format: "claude-code", project: `${home}/shop` })).toBe(isPlan);
});
