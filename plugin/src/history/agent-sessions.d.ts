/** Documented in the host's "Bounded model context", and shipped without declarations. */
declare module "openclaw/plugin-sdk/agent-sessions" {
  interface Target {
    agentId: string;
    sessionId: string;
    sessionKey: string;
    storePath: string;
  }

  export const SessionManager: {
    openModelContextAsync(target: Target): Promise<{ buildSessionContext(): { messages: unknown[] } }>;
  };
}
