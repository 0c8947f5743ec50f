import { type Engine, messageOf, type Settings, type Tariff } from "@contextclaw/core";
import { openClawStoreDir } from "@contextclaw/insight";
import { expandPath, type Store } from "@contextclaw/store";
import { LRUCache } from "lru-cache";
import { isIncognitoSessionKey } from "openclaw/plugin-sdk/routing";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
import { engineWith, storeWith } from "./engines.ts";
import { type PluginSettings, parsePluginSettings } from "./plugin-settings.ts";
import { processState } from "./process-state.ts";
import type { ContextEngine, HostConfig, PluginApi } from "./sdk.ts";

/** The key tells an incognito session from the others. */
interface Session {
  sessionKey?: string;
}

export interface Turn extends Session {
  sessionId: string;
  model?: string;
  provider?: string;
  tariff?: Tariff;
  /** The most that a step of this turn may send: the history and the room that was kept for the turn. */
  stepBudget?: number;
  canRecall: boolean;
  /** It sees a brief, and not the history that the session's decisions are about. */
  isBriefed: boolean;
}

/** What the parts of the plugin share. It opens nothing until asked. */
export interface Runtime extends PluginSettings {
  stateDir: string;
  /** The engine's settings, with `storeDir` resolved. */
  settings: Settings & { storeDir: string };
  engineFor(session: Session): Promise<Engine>;
  /** Without a session: the store of all that are not incognito. Not to be closed. */
  storeFor(session?: Session): Store;
  workspaceOf(agentId?: string): string;
  /** The model that an agent uses unless a conversation chooses another. */
  modelOf(config: HostConfig, agentId?: string): { provider: string; model: string };
  /** Logs a text once, however often it comes up. */
  warn(text: string): void;
  /** The host turns a throw into a lost result or a blocked call, so a fault becomes a warning and `undefined`. */
  attempt<T>(what: string, act: () => T | Promise<T>): Promise<T | undefined>;
  /** Each runs at the start of a turn, and may return a line for the system prompt, which must not vary by turn. */
  onTurn: ((turn: Turn) => string | undefined | Promise<string | undefined>)[];
  /** Whether the turn's requests go through `inTurnProxy`, which can carry out a cache plan. */
  plansCache(turn: Turn): boolean;
  subagentHooks: Pick<ContextEngine, "prepareSubagentSpawn" | "onSubagentEnded">;
}

const warned = processState("warned", () => new LRUCache<string, true>({ max: 200, ttl: 3_600_000 }));

export function createRuntime(api: PluginApi): Runtime {
  const parsed = parsePluginSettings(api.pluginConfig);
  const stateDir = resolveStateDir();
  const storeDir = expandPath(parsed.settings.storeDir ?? openClawStoreDir(stateDir), stateDir);
  const settings = { ...parsed.settings, storeDir };
  const settingsFor = (session?: Session): Settings =>
    isIncognitoSessionKey(session?.sessionKey) ? { ...settings, store: "memory" } : settings;

  function warn(text: string): void {
    if (warned.has(text)) return;
    warned.set(text, true);
    api.logger.warn(`ContextClaw: ${text}`);
  }

  return {
    ...parsed,
    stateDir,
    settings,
    engineFor: (session) => engineWith(settingsFor(session), warn),
    storeFor: (session) => storeWith(settingsFor(session), warn),
    workspaceOf: (agentId = "main") => api.runtime.agent.resolveAgentWorkspaceDir(api.config, agentId),
    modelOf: (cfg, agentId) => api.runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId }),
    warn,
    async attempt(what, act) {
      try {
        return await act();
      } catch (error) {
        warn(`could not ${what}: ${messageOf(error)}`);
        return undefined;
      }
    },
    onTurn: [],
    plansCache: () => false,
    subagentHooks: {},
  };
}
