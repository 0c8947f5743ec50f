/** The part of OpenCode's plugin interface that is used, so that its packages need not be installed beside this one. */

type Fields = Record<string, unknown>;

export interface StoredMessage {
  info: {
    id: string;
    sessionID: string;
    role: string;
    time: { created: number; completed?: number };
    /** These three are a user message's. */
    agent?: string;
    model?: { providerID: string; modelID: string };
    tools?: Record<string, boolean>;
  };
  parts: Fields[];
}

export interface Rule {
  permission: string;
  pattern: string;
  action: string;
}

export interface Model {
  api: { id: string; npm: string };
  limit: { context: number; input?: number; output: number };
}

export interface SessionInfo {
  id: string;
  parentID?: string;
  permission?: Rule[];
  time: { created: number };
}

type Call<Data, Request = object> = (request: Request & { throwOnError: true }) => Promise<{ data: Data }>;
type OfSession = { path: { id: string } };

export interface Client {
  session: { get: Call<SessionInfo, OfSession>; messages: Call<StoredMessage[], OfSession> };
  config: { providers: Call<{ providers: { id: string; models: Record<string, Model> }[] }> };
  app: {
    agents: Call<{ name: string; permission: Rule[]; model?: StoredMessage["info"]["model"] }[]>;
    log: Call<unknown, { body: { service: string; level: "warn"; message: string } }>;
  };
  tui: { showToast: Call<unknown, { body: { message: string; variant: "warning" } }> };
}

type Hook<Input, Output> = (input: Input, output: Output) => Promise<void>;
type InSession = { sessionID: string };
type ToolUse = InSession & { tool: string; callID: string };

export interface Hooks {
  tool?: Record<
    string,
    { description: string; args: object; execute(input: unknown, context: InSession): Promise<object> }
  >;
  config?(config: { permission?: object }): Promise<void>;
  event?(input: { event: { type: string; properties: { info?: StoredMessage["info"] } } }): Promise<void>;
  dispose?(): Promise<void>;
  "chat.message"?: Hook<InSession, { parts: Fields[] }>;
  "chat.params"?: Hook<InSession & { agent: string }, { options: Fields }>;
  "tool.definition"?: Hook<{ toolID: string }, { jsonSchema?: object }>;
  "tool.execute.before"?: Hook<ToolUse, { args: unknown }>;
  "tool.execute.after"?: Hook<ToolUse & { args: unknown }, Fields | undefined>;
  "experimental.chat.messages.transform"?: Hook<object, { messages: StoredMessage[] }>;
  "experimental.chat.system.transform"?: Hook<Partial<InSession>, { system: string[] }>;
  "experimental.session.compacting"?: Hook<InSession, object>;
}
