import { expect, test, vi } from "vitest";
import { sessionOf, tempHome } from "../testing/transcripts.ts";
import { createSubscriptionTest } from "./subscriptions.ts";

const account = (billingType: string) => JSON.stringify({ oauthAccount: { billingType } });
const login = (type: string) => `\ufeff{ // Mine.\n "security": { "auth": { "selectedType": "${type}" } } }`;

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
  for (const name of ["ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX"])
    vi.stubEnv(name, "");
  vi.stubEnv("ANTHROPIC_API_KEY", key);
  const onPlan = createSubscriptionTest();
  const session = { ...sessionOf(), format };
  expect([onPlan(session), onPlan({ ...session, subscription: true })]).toEqual([isPlan, true]);
});
