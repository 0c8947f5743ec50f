/** What each agent's users can set. A change that a host has no setting for is never advised. */
import type { ToolKind } from "@contextclaw/core";
import type { Recording } from "../replay/recording.ts";

/** The replays assume these, and the settings below name them. */
export const COMPACT_AT_TOKENS = 170_000;
export const RESULT_CHARS = 10_000;

export interface HostSettings {
  name: string;
  /** Puts the engine in front of it. */
  engine: string;
  /** Turns the engine to observing, or back. */
  observe(on: boolean): string;
  lifetime?(long: boolean, model: string): string;
  cacheOn?(model: string): string;
  compactEarlier?: string;
  /** The command that compacts now. */
  compact?: string;
  resultLimits?: { limits(tool: string, kind: ToolKind): boolean; action: string }[];
  removeServer(name: string): string;
  fewerSkills: string;
}

const OWN_SETTINGS = "~/.contextclaw/settings.json";

const codingAgent = (program: string) => ({
  engine: `Run \`contextclaw enable ${program}\`, or try it once with \`contextclaw run ${program}\`.`,
  observe: (on: boolean) => `Set "observe": ${on} in ${OWN_SETTINGS}.`,
  compact: "/compact",
  removeServer: (name: string) => removal(program, name),
});

/** For a shell. The name comes from a transcript, and the user may paste the command. */
const quoted = (word: string): string => (/^\w[\w.:@/-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** In the names of its tools, which may be all that shows a server, a hyphen or a dot can have become an underscore. */
const removal = (program: string, name: string): string =>
  `Run \`${program} mcp remove ${quoted(name)}\`${name.includes("_") ? `, with the name as \`${program} mcp list\` spells it` : ""}.`;

const inClaude = (setting: string): string => `Set ${setting} in ~/.claude/settings.json.`;
const inCodex = (setting: string): string => `Set ${setting} at the top of ~/.codex/config.toml.`;
const inOpenCode = (setting: string): string => `Set ${setting} in ~/.config/opencode/opencode.json.`;
const retention = (value: string, model: string): string =>
  `Set agents.defaults.models["${model}"].params.cacheRetention to "${value}" in openclaw.json.`;

const claudeCode: HostSettings = {
  ...codingAgent("claude"),
  name: "Claude Code",
  lifetime: (long) => inClaude(`"promptCacheTtl": "${long ? "1h" : "5m"}"`),
  cacheOn: () => "Unset DISABLE_PROMPT_CACHING, and check that your gateway passes `cache_control` on.",
  // Claude Code compacts about 30,000 tokens short of the window.
  compactEarlier: inClaude(`"autoCompactWindow": ${COMPACT_AT_TOKENS + 30_000}`),
  resultLimits: [
    { limits: (tool) => tool === "Bash", action: inClaude(`"bashOutputMaxChars": ${RESULT_CHARS}`) },
    {
      limits: (tool) => tool.startsWith("mcp__"),
      action: inClaude(`"env": { "MAX_MCP_OUTPUT_TOKENS": "${RESULT_CHARS / 4}" }`),
    },
  ],
  removeServer: (name) =>
    /^(claude[._]ai|plugin)[ _:]/.test(name)
      ? `Type /mcp in Claude Code, pick ${name} and disable it.`
      : removal("claude", name),
  fewerSkills: inClaude('"skillOverrides": { "NAME": "off" }, for each that you do not use,'),
};

const HOSTS = {
  "claude-code": claudeCode,
  codex: {
    ...codingAgent("codex"),
    name: "Codex",
    compactEarlier: inCodex(`model_auto_compact_token_limit = ${COMPACT_AT_TOKENS}`),
    resultLimits: [{ limits: () => true, action: inCodex(`tool_output_token_limit = ${RESULT_CHARS / 4}`) }],
    fewerSkills: "Type /skills in Codex, and disable those that you do not use.",
  },
  gemini: {
    ...codingAgent("gemini"),
    name: "Gemini CLI",
    compact: "/compress",
    resultLimits: [
      {
        limits: (_, kind) => kind === "shell",
        action: `Set "tools": { "truncateToolOutputThreshold": ${RESULT_CHARS} } in ~/.gemini/settings.json.`,
      },
    ],
    fewerSkills: "Run `gemini skills disable NAME` for each that you do not use.",
  },
  opencode: {
    ...codingAgent("opencode"),
    name: "OpenCode",
    resultLimits: [
      { limits: (_, kind) => kind === "shell", action: inOpenCode(`"tool_output": { "max_bytes": ${RESULT_CHARS} }`) },
    ],
    removeServer: (name) => inOpenCode(`"enabled": false for "${name}" under "mcp"`),
    fewerSkills: inOpenCode('"permission": { "skill": { "NAME": "deny" } }, for each that you do not use,'),
  },
  pi: {
    ...codingAgent("pi"),
    name: "pi",
    lifetime: (long) => (long ? "Export PI_CACHE_RETENTION=long in your shell." : "Unset PI_CACHE_RETENTION."),
    fewerSkills: "Run `pi config`, and disable those that you do not use.",
  },
  openclaw: {
    name: "OpenClaw",
    engine: "Run `openclaw plugins install ./contextclaw-*.tgz`, with the package that the README says how to make.",
    observe: (on) => `Run \`openclaw config set plugins.entries.contextclaw.config.observe ${on}\`.`,
    lifetime: (long, model) => retention(long ? "long" : "short", model),
    cacheOn: (model) => retention("short", model),
    compact: "/compact",
    removeServer: (name) => `Run \`openclaw mcp unset ${quoted(name)}\`.`,
    fewerSkills: "Run `openclaw config set skills.entries.NAME.enabled false` for each that you do not use.",
  },
  other: {
    name: "your client",
    engine: "Run `contextclaw proxy --upstream URL`, and give the client the address that it prints.",
    observe: (on) => `Start the proxy ${on ? "with" : "without"} --observe.`,
    removeServer: (name) => `Remove ${name} from the client's MCP servers.`,
    fewerSkills: "Remove those that you do not use.",
  },
} satisfies Record<string, HostSettings>;

/** Its sub-agents have a cache lifetime of their own. */
export const CLAUDE_SUB_AGENT_LIFETIME = (long: boolean): string =>
  inClaude(`"subagentPromptCacheTtl": "${long ? "1h" : "5m"}"`);

export function hostOf({ ledger: { session }, isOpenClaw }: Recording): HostSettings {
  if (isOpenClaw) return HOSTS.openclaw;
  const { agent, client = agent } = session;
  return Object.hasOwn(HOSTS, client) ? HOSTS[client as keyof typeof HOSTS] : HOSTS.other;
}
