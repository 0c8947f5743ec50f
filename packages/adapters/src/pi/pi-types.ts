/** The part of pi's extension interface that is used, so that pi need not be installed beside this package. */
import type { Message } from "@contextclaw/core/public";

export interface PiMessage extends Message {
  /** Of a command that the user ran with `!`. */
  command?: string;
  output?: string;
  excludeFromContext?: boolean;
}

export interface PiModel {
  id: string;
  provider: string;
  api: string;
  contextWindow: number;
  compat?: { supportsLongCacheRetention?: boolean };
}

export interface PiContext {
  hasUI: boolean;
  ui: { notify(message: string, level: "warning"): void };
  model: PiModel | undefined;
  modelRegistry: { isUsingOAuth(model: PiModel): boolean };
  sessionManager: {
    getSessionId(): string;
    getSessionFile(): string | undefined;
    getHeader(): { timestamp: string; parentSession?: string } | null;
    getBranch(): { type: string; timestamp: string; kind?: string }[];
  };
  getSystemPrompt(): string;
}

interface ToolEvent {
  toolCallId: string;
  toolName: string;
  input: Record<string, unknown>;
  /** Set where a script made the call. */
  parentToolCallId?: string;
}

export interface PiEvents {
  session_start: unknown;
  session_shutdown: unknown;
  session_before_compact: { preparation: Record<"messagesToSummarize" | "turnPrefixMessages", PiMessage[]> };
  before_agent_start: { systemPromptOptions: { sections: Record<string, string> } };
  context_with_system: { messages: PiMessage[] };
  before_provider_request: { payload: unknown };
  cache_warming_decision: unknown;
  tool_call: ToolEvent;
  tool_result: ToolEvent & Pick<Message, "content" | "isError"> & { structuredContent?: unknown };
}

export interface PiApi {
  on<E extends keyof PiEvents>(event: E, handler: (event: PiEvents[E], context: PiContext) => unknown): void;
  registerTool(tool: {
    name: string;
    label: string;
    description: string;
    parameters: object;
    execute(id: string, input: unknown, signal: unknown, onUpdate: unknown, context: PiContext): Promise<object>;
  }): void;
  getActiveTools(): string[];
  events: {
    emit(channel: string, data: unknown): void;
    on(channel: string, handler: (data: unknown) => void): () => void;
  };
}
