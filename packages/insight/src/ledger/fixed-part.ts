/** What a request holds beyond the messages that the transcript shows. */
import { promptTokensOf } from "@contextclaw/core";
import { BUILT_IN_TOOLS } from "@contextclaw/wire";
import { type Format, isCall, type Session, type Stretch } from "../session.ts";
import { type CountTokens, describeItems } from "./describe-items.ts";

export interface Fixed {
  /** The system prompt and tool definitions. */
  system: number;
  /** Earlier messages that the transcript lacks. */
  history: number;
}

/** Tokenizers differ by about this much at most. Beyond it, the provider counted something that is not shown. */
export const LARGEST_SCALE = 1.6;

/** More than this is taken for history, unless the session shows that its system prompt is larger. */
const MOST_SYSTEM_TOKENS = 60_000;

/** What hosts send with a common set-up. It stands in where history is missing, and nothing shows how much. */
const USUAL_SYSTEM_TOKENS: Partial<Record<Format, number>> = { "claude-code": 25_000, codex: 10_000 };
const OTHERS_SYSTEM_TOKENS = 15_000;

/** The parts that are in no message, if the transcript states both the system prompt and the tools. */
function statedTokens({ prefix = [] }: Session): number | undefined {
  if (!prefix.some(({ kind }) => kind === "system") || !prefix.some(({ name }) => name === BUILT_IN_TOOLS))
    return undefined;
  return prefix.reduce((sum, { tokens, inHistory }) => sum + (inHistory ? 0 : tokens), 0);
}

/** What the first call after a compaction held beyond its messages. No earlier history is left in that. */
function tokensAfterCompaction({ stretches }: Session, count?: CountTokens): number | undefined {
  const { messages = [] } =
    stretches.find(({ cause, messages }) => cause === "compaction" && messages.some(isCall)) ?? {};
  const first = messages.findIndex(isCall);
  const usage = messages[first]?.usage;
  if (!usage) return undefined;
  const items = [...describeItems(messages.slice(0, first), { stretch: 0, count })].flat();
  const beyond = items.reduce((rest, { tokens }) => rest - tokens, promptTokensOf(usage));
  return beyond > 0 ? beyond : undefined;
}

/** Measures it on the first call, and again whenever the history starts anew. */
export class FixedPart {
  readonly #session: Session;
  readonly #count: CountTokens | undefined;
  #fixed: Fixed | undefined;
  /** What a compaction has left of the last measure. */
  #mostSystem: number | undefined;
  #hasRestarted = false;

  constructor(session: Session, count?: CountTokens) {
    this.#session = session;
    this.#count = count;
  }

  begin(cause: Stretch["cause"]): void {
    if (cause !== "compaction" && cause !== "reset") return;
    // Hosts add text after a compaction that they do not record, so the system prompt is not taken to grow there.
    this.#mostSystem = cause === "reset" ? undefined : this.#fixed?.system || this.#mostSystem;
    this.#fixed = undefined;
    this.#hasRestarted = true;
  }

  /** `beyond` is what this call held beyond its messages. `copied` is their size, if it has earlier replies among them. */
  of(beyond: number, copied: number): Fixed {
    this.#fixed ??= this.#measure(Math.max(0, beyond), copied);
    return this.#fixed;
  }

  #measure(beyond: number, copied: number): Fixed {
    const { part = 1, resumed, format } = this.#session;
    const stated = statedTokens(this.#session);
    const most = Math.max(MOST_SYSTEM_TOKENS, (stated ?? 0) * LARGEST_SCALE);
    if (this.#hasRestarted) return { system: Math.min(beyond, this.#mostSystem ?? most), history: 0 };
    if (part > 1) return { system: 0, history: beyond };
    // The provider may count a copied history as this much larger than it is estimated. The scale takes that up.
    const doubt = Math.round(copied * (LARGEST_SCALE - 1));
    const least = resumed || beyond - doubt > most ? 0 : Math.max(0, beyond - doubt);
    if (least === beyond) return { system: beyond, history: 0 };
    const usual = resumed ? (USUAL_SYSTEM_TOKENS[format] ?? OTHERS_SYSTEM_TOKENS) : most;
    const likely = stated ?? tokensAfterCompaction(this.#session, this.#count) ?? usual;
    const system = Math.min(beyond, Math.max(least, likely));
    return { system, history: Math.max(0, beyond - system - doubt) };
  }
}
