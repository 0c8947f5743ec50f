import type { EditSupport } from "./apply.ts";
import type { CompressionLevel } from "./journal.ts";
import type { ImageBlock, Message, TextBlock, ToolCall } from "./messages.ts";
import type { CachePlan, Tariff } from "./models/profile.ts";
import type { ClearingPlan, Report, SessionStatus } from "./report.ts";
import type { Pins, Settings } from "./settings/settings.ts";

export interface EngineOptions extends Partial<Omit<Settings, "pins" | "store">> {
  pins?: Partial<Pins>;
  /** "level" (the default), "memory", or a redis:// or rediss:// URL. */
  store?: string;
  /** Epoch ms, for requests that give no `now`. */
  clock?: () => number;
  /** Masks secrets in shell output before `admit` stores it. */
  redact?: (text: string) => string;
  /** By default, each warning goes to `process.emitWarning` once. */
  onWarning?: (message: string) => void;
}

/** What a caller can carry out. */
export interface Abilities extends EditSupport {
  /** Ask for the lifetimes and set the markers in `cache`. */
  setLifetime: boolean;
  /** Send the keep-alives in `cache`. They cost money, so pass this only where the user has asked for them. */
  keepWarm: boolean;
  /** Ask Anthropic's server for the `clearing`. */
  clear: boolean;
  /** Give an inserted call the placeholder that Gemini takes for a signature, so that its running turn can fold. */
  signInserts: boolean;
  /** Leave out OpenClaw's heartbeats and cron turns that found nothing. */
  skipIdle: boolean;
}

export interface AssembleRequest<M extends Message = Message> {
  sessionId: string;
  /** The whole history, or the engine's own earlier output with new messages after it. Never mutated. */
  messages: readonly M[];
  /** Epoch ms. */
  now?: number;
  /** The user's new message. In turn cadence it is not yet among `messages`. */
  prompt?: string;
  /** By default the newest reply's. */
  model?: string;
  /** Who serves `model`. By default the one that its newest reply names. */
  provider?: string;
  /** By default the prices of `model`. */
  tariff?: Tariff;
  /** The cache lifetime that the request will ask the provider for, if not the default. 0 is no caching. */
  cacheTtlMs?: number;
  /** The most tokens that the messages may take. */
  tokenBudget?: number;
  /** Sweep now, whatever that costs, and fold all that may be folded. For a user or a provider that wants room. */
  squeeze?: boolean;
  /** "step": called before every model call (the default). "turn": once per user turn. */
  cadence?: "step" | "turn";
  /**
   * `drop` (thinking) and `insert` (a recall) are true by default, and limit new decisions only. The others are false
   * unless given.
   */
  can?: Partial<Abilities>;
  /** The system prompt and the tools, or any text that changes when they do. Such a change is a chance for a free sweep. */
  prefix?: string;
  /** Whether the model has the recall tool. Default true. */
  canRecall?: boolean;
  /** The name under which the model knows the recall tool, if the client gives it a prefix. */
  recallToolName?: string;
  /** Whether the caller passes tool calls through `guardWrite`. Default false. */
  writeGuard?: boolean;
}

export interface Assembled<M extends Message = Message> {
  /** Unchanged messages and blocks keep their identity. */
  messages: M[];
  /** With `can.setLifetime` or `can.keepWarm`, where the model has a cache. */
  cache?: CachePlan;
  /** With `can.clear`, in a long turn of a model that binds its thinking. */
  clearing?: ClearingPlan;
  estimatedTokens: number;
  report: Report;
}

export interface BriefRequest<M extends Message = Message> {
  sessionId: string;
  /** The whole history, without the prompt that the brief is for. Never mutated. */
  messages: readonly M[];
  /** About the most that the brief may take, besides what is pinned. */
  tokens: number;
  /** Epoch ms. */
  now?: number;
  /** Default true. If false, the brief has no pointers, nothing is stored, and the user's words get most of the room. */
  canRecall?: boolean;
}

export interface Briefed<M extends Message = Message> {
  messages: M[];
  estimatedTokens: number;
  /** How many of the user's messages it has nothing of. */
  requestsLeftOut: number;
}

export interface AdmitRequest<M extends Message = Message> {
  sessionId: string;
  call: ToolCall;
  result: M;
  canRecall?: boolean;
}

export interface RecallRequest {
  sessionId: string;
  id: string;
  /** 1-based and inclusive. */
  startLine?: number;
  endLine?: number;
  /** A regular expression. Matching lines come back with their numbers and some context. */
  pattern?: string;
}

export interface Recalled {
  id: string;
  /** The whole original, unless a range or a pattern was given. Empty for an image. */
  text: string;
  image?: { data: string; mimeType: string };
  label: string;
  totalLines: number;
}

export interface SearchHit {
  id: string;
  label: string;
  /** The best-matching lines, with their numbers. */
  excerpt: string;
}

export interface ToolAnswer {
  content: (TextBlock | ImageBlock)[];
  isError: boolean;
}

export type WriteVerdict = { allowed: true } | { allowed: false; message: string };

export interface Preferences {
  /** null goes back to the engine's setting. */
  compression?: CompressionLevel | null;
  /** A pointer id, whose item is then never shrunk. */
  pin?: string;
  unpin?: string;
}

export interface SessionState {
  /** Absent until the first `assemble`. */
  status?: SessionStatus;
  compression: CompressionLevel;
  sweeps: number;
  recalls: number;
}

export interface SharingRequest {
  /** The giver's whole history, as its transcript has it. By default the one that this engine last assembled for it. */
  messages?: readonly Message[];
  /** The giver's working folder. Files inside it are compared with what was read; without it, none is. */
  cwd?: string;
}

export interface HandOffRequest extends SharingRequest {
  parentSessionId: string;
  childSessionId: string;
  /** "fork": the child starts with the parent's history. "isolated": with none, and needs `shareWithIsolated`. */
  mode: "fork" | "isolated";
}

export interface HandBackRequest extends SharingRequest {
  childSessionId: string;
}

export interface Shared {
  /** The pointers that the receiver may now recall. */
  ids: string[];
  /** What `assemble` will show the receiver, as a tool result. It holds file names: never put it in a prompt. */
  index?: string;
}

/** One agent's copy of one file. */
export interface Holding {
  sessionId: string;
  /** As the agent named it. */
  path: string;
  /** The content hash of what was read, which is also its pointer. */
  id: string;
  /** "whole": in the agent's context. "cold": in the store, for it to recall. */
  state: "whole" | "cold";
}

/** `admit`, `assemble`, `guardWrite` and `answerRecall` reject on a malformed request only, never on a fault. */
export interface Engine {
  /** The tool result to put in the transcript: `result` itself where nothing changes. */
  admit<M extends Message>(request: AdmitRequest<M>): Promise<M>;
  assemble<M extends Message>(request: AssembleRequest<M>): Promise<Assembled<M>>;
  /**
   * A small view for a turn that will miss the cache anyway, such as a heartbeat. It changes nothing in what `assemble`
   * returns. Rejects if what it leaves out cannot be stored.
   */
  brief<M extends Message>(request: BriefRequest<M>): Promise<Briefed<M>>;
  /** Rejects if the id is unknown to this session, purged or damaged. */
  recall(request: RecallRequest): Promise<Recalled>;
  /** The session's cold items that match, best first. */
  search(request: { sessionId: string; query: string; limit?: number }): Promise<SearchHit[]>;
  /** Runs `contextclaw_recall` on the model's raw arguments. A failure becomes an answer that the model can act on. */
  answerRecall(request: { sessionId: string; arguments: unknown }): Promise<ToolAnswer>;
  /** Refuses a call that would write a live stub into a file. */
  guardWrite(request: { sessionId: string; call: Pick<ToolCall, "name" | "arguments"> }): Promise<WriteVerdict>;
  prefer(request: { sessionId: string } & Preferences): Promise<void>;
  inspect(request: { sessionId: string }): Promise<SessionState>;
  /** Before a child's first request: gives it what its parent has read. A second call changes nothing. */
  handOff(request: HandOffRequest): Promise<Shared>;
  /** After a child's last request: gives its parent what it has gathered since the hand-off or the last call. */
  handBack(request: HandBackRequest): Promise<Shared>;
  /** The files held by the session and by all that hand-offs have linked to it. */
  holdings(request: { sessionId: string }): Promise<Holding[]>;
  /** Deletes all that is stored for the session. */
  purge(request: { sessionId: string }): Promise<void>;
  close(): Promise<void>;
}
