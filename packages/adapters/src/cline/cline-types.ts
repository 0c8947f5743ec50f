/** The part of Cline's plugin interface that is used here. Its own declarations do not resolve under `nodenext`. */

export interface CallPiece {
  type: "tool-call";
  toolCallId: string;
  toolName: string;
  input: unknown;
  metadata?: unknown;
  /** Set if the provider ran the tool. */
  execution?: "client" | "provider";
}

export interface ResultPiece extends ToolResult {
  type: "tool-result";
  toolCallId: string;
  toolName: string;
}

export type Piece =
  | CallPiece
  | ResultPiece
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string; metadata?: unknown }
  | { type: "image"; image: unknown; mediaType?: string }
  | { type: "file" | "media" };

export interface ClineMessage {
  id: string;
  role: "user" | "assistant" | "tool";
  content: Piece[];
  createdAt: number;
  metadata?: Record<string, unknown>;
  modelInfo?: { id: string };
  /** `inputTokens` includes the cached ones. */
  metrics?: { inputTokens: number; outputTokens: number; cacheReadTokens: number; cacheWriteTokens: number };
}

export interface ToolResult {
  output: unknown;
  isError?: boolean;
}

export interface Snapshot {
  agentId: string;
  /** The transcript, before any compaction. */
  messages: readonly { id: string }[];
}

export interface ToolEvent {
  snapshot: Snapshot;
  toolCall: CallPiece;
  input: unknown;
}

export interface Hooks {
  beforeModel<M extends ClineMessage>(event: {
    snapshot: Snapshot;
    request: {
      systemPrompt?: string;
      messages: readonly M[];
      tools: readonly { name: string }[];
      options?: Record<string, unknown>;
    };
  }): Promise<{ messages: M[] } | undefined>;
  beforeTool(event: ToolEvent): Promise<{ skip: true; reason: string } | undefined>;
  afterTool(event: ToolEvent & { result: ToolResult }): Promise<{ result: ToolResult } | undefined>;
}

export interface ClinePlugin {
  name: string;
  manifest: { capabilities: ("hooks" | "tools" | "rules")[] };
  hooks: Hooks;
  setup(api: {
    registerRule(rule: { id: string; content: string; whenToolAvailable: string }): void;
    registerTool(tool: {
      name: string;
      description: string;
      inputSchema: Record<string, unknown>;
      retryable: boolean;
      execute(input: unknown, context: { agentId: string; sessionId?: string; snapshot?: Snapshot }): Promise<unknown>;
    }): void;
  }): void;
}
