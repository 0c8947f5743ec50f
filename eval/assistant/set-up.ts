/** A personal assistant's openclaw.json and workspace. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProfile } from "@contextclaw/core";
import { offlineConfig } from "../../e2e/openclaw/testing/offline-config.ts";
import { GROUP_ID, MEMBER_IDS, OWNER_ID } from "./chat-service.ts";
import { Writer } from "./writer.ts";

export const ROUTES = {
  "Opus 5.5": {
    provider: "anthropic",
    api: "anthropic-messages",
    path: "",
    models: ["claude-opus-5-5", "claude-sonnet-4-6"],
  },
  // Under the name "openai" the host may hand the turn to Codex, which keeps its own history.
  "GPT-6.2 Sol": {
    provider: "openai-api",
    api: "openai-responses",
    path: "/v1",
    models: ["gpt-6.2-sol", "gpt-5.6-terra"],
  },
} as const;

export const WINDOW = 200_000;

export type RouteName = keyof typeof ROUTES;

interface Places {
  port: number;
  workspace: string;
  modelUrl: string;
  chatUrl: string;
}

/** `hostSettings` turns on the two settings of OpenClaw's own that lower the bill most. */
export function assistantConfig(route: RouteName, places: Places, hostSettings: boolean) {
  const { provider, api, path, models: ids } = ROUTES[route];
  const { session: _session, ...offline } = offlineConfig(places);
  const models = ids.map((id) => {
    const { input, output, cacheRead, cacheWrite } = findProfile({ model: id }).tariff;
    const cost = { input, output, cacheRead, cacheWrite };
    return { id, name: id, contextWindow: WINDOW, maxTokens: 8192, input: ["text", "image"], reasoning: true, cost };
  });
  const defaults = {
    ...offline.agents.defaults,
    model: { primary: `${provider}/${ids[0]}`, fallbacks: [`${provider}/${ids[1]}`] },
    compaction: { qualityGuard: { enabled: false } },
    heartbeat: { every: "30m", ...(hostSettings && { isolatedSession: true }) },
    ...(hostSettings && { params: { cacheRetention: "long" } }),
  };
  const telegram = {
    enabled: true,
    botToken: "7:scripted",
    apiRoot: places.chatUrl,
    streaming: { mode: "off" },
    dmPolicy: "allowlist",
    allowFrom: [String(OWNER_ID)],
    groupPolicy: "allowlist",
    groupAllowFrom: MEMBER_IDS.map(String),
    groups: { [GROUP_ID]: { requireMention: false } },
  };
  return {
    ...offline,
    models: {
      ...offline.models,
      providers: { [provider]: { api, baseUrl: places.modelUrl + path, apiKey: "scripted", models } },
    },
    agents: { defaults },
    channels: { telegram },
    commands: { ownerAllowFrom: [`telegram:${OWNER_ID}`] },
    cron: { enabled: true },
    tools: { profile: "full", web: { fetch: { ssrfPolicy: { allowedHostnames: ["127.0.0.1"] } } } },
  };
}

/** Sizes in characters. */
const WORKSPACE = { "AGENTS.md": 8000, "SOUL.md": 2500, "USER.md": 1500, "MEMORY.md": 10_000 };
const SKILLS = 20;

export function writeWorkspace(workspace: string): void {
  const writer = new Writer(7);
  const save = (path: string, text: string) => {
    mkdirSync(dirname(join(workspace, path)), { recursive: true });
    writeFileSync(join(workspace, path), `${text}\n`);
  };
  for (const [path, chars] of Object.entries(WORKSPACE)) save(path, writer.prose(chars));
  for (let n = 0; n < SKILLS; n++)
    save(
      `skills/chore-${n}/SKILL.md`,
      `---\nname: chore-${n}\ndescription: ${writer.prose(150)}\n---\n${writer.prose(3000)}`,
    );
}
