export const TOKEN = "test-only-token";
export const SMALL_WINDOW = 100_000;

/** All are served by the one scripted model. */
export const MODELS = {
  /** The default: Anthropic Messages, a window of 200,000 tokens. */
  large: "anthropic/claude-sonnet-4-6",
  /** Reaches the host's raw-tail limit quickly. */
  small: "anthropic/claude-sonnet-4-5",
  /** Code Mode, and thinking that is bound to its prefix. */
  bound: "anthropic/claude-opus-5-5",
  /** Chat Completions, through a custom provider. */
  chat: "scripted/chat-model",
};

/** Bundled plugins that no test uses, and that slow down each start and reload. */
const UNUSED_PLUGINS = [
  "browser",
  "canvas",
  "cua-computer",
  "device-pair",
  "file-transfer",
  "geolocation",
  "github",
  "linux-node",
  "ollama",
  "openai",
  "talk-voice",
  "xai",
];

const cost = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 };

const model = (ref: string, contextWindow: number) => {
  const id = ref.split("/")[1];
  return { id, name: id, contextWindow, maxTokens: 4096, input: ["text", "image"], reasoning: true, cost };
};

/** An openclaw.json in which all that would call out, or start a turn by itself, is off. */
export function offlineConfig(options: { port: number; modelUrl: string; workspace: string }) {
  const { port, modelUrl, workspace } = options;
  return {
    gateway: {
      mode: "local",
      bind: "loopback",
      port,
      auth: { mode: "token", token: TOKEN },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    models: {
      catalogRefresh: { enabled: false },
      providers: {
        anthropic: {
          api: "anthropic-messages",
          baseUrl: modelUrl,
          apiKey: "scripted",
          models: [model(MODELS.large, 200_000), model(MODELS.small, SMALL_WINDOW), model(MODELS.bound, SMALL_WINDOW)],
        },
        scripted: {
          api: "openai-completions",
          baseUrl: `${modelUrl}/v1`,
          apiKey: "scripted",
          models: [model(MODELS.chat, 200_000)],
        },
      },
    },
    agents: {
      defaults: {
        workspace,
        model: { primary: MODELS.large },
        // No titles and recaps in the background, which would use up a script.
        utilityModel: "",
        skipBootstrap: true,
        heartbeat: { every: "0m" },
        contextPruning: { mode: "off" },
        // A scripted summary cannot pass the host's quality check, and a flush at 2 MB would use up a script.
        compaction: { qualityGuard: { enabled: false }, memoryFlush: { forceFlushTranscriptBytes: 0 } },
      },
    },
    // Where a test turns cron on, dreaming would add a job of its own at a moment of the host's choosing.
    plugins: { deny: UNUSED_PLUGINS, entries: { "memory-core": { config: { dreaming: { enabled: false } } } } },
    channels: { telegram: { enabled: false, dmHistoryLimit: 2 } },
    // Otherwise the host keeps starting a worker, which takes seconds, to look for old sessions.
    session: { maintenance: { mode: "warn" } },
    tools: { profile: "coding" },
    logging: { file: `${workspace}/../openclaw.log` },
    cron: { enabled: false },
    discovery: { mdns: { mode: "off" } },
    memory: { search: { provider: "none" } },
    skills: { workshop: { autonomous: { mode: "off" } } },
    telemetry: { enabled: false },
    update: { checkOnStart: false, auto: { enabled: false } },
  };
}
