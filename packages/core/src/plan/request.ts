/** What `plan` is told: the request, and what is known of its session. */
import type { AssembleRequest } from "../api.ts";
import type { EditSupport } from "../apply.ts";
import type { History } from "../history/history.ts";
import type { JournalState } from "../journal-state.ts";
import { type Message, textOf } from "../messages.ts";
import { withLifetime } from "../models/cache.ts";
import { findProfile } from "../models/find-profile.ts";
import type { ModelProfile } from "../models/profile.ts";
import { RECALL_TOOL_NAME } from "../pointer.ts";
import type { SessionStatus } from "../report.ts";
import type { Settings } from "../settings/settings.ts";
import { ends } from "../text.ts";
import { openingIn } from "./inserts.ts";

/** One call of `assemble`, with its defaults filled in. */
export interface PlanRequest {
  /** Without what the engine inserted earlier. */
  history: History;
  /** The opening line, where the caller sent the engine's own output back. */
  opening: Message | undefined;
  now: number;
  prompt: string | undefined;
  model: string | undefined;
  profile: ModelProfile;
  settings: Settings;
  tokenBudget: number | undefined;
  cadence: "step" | "turn";
  can: EditSupport;
  canRecall: boolean;
  recallToolName: string;
  writeGuard: boolean;
  /** User turns, the one that starts now included. */
  turns: number;
  /** The model is about to answer the user, rather than to go on after a tool call. */
  startsTurn: boolean;
  /** Signatures of the history's start and end. */
  head: string;
  tail: string;
}

export interface PlanSession {
  decided: JournalState;
  /** Whether the journal has ever been read. */
  loaded: boolean;
  /** Of the previous request. */
  status: SessionStatus | undefined;
  /** Keys of thinking that was dropped while the store was away, and has yet to be recorded. */
  unsavedDrops: ReadonlySet<string>;
  /** Keys of items whose stub turned out no smaller. They do not come due again. */
  unshrinkable: ReadonlySet<string>;
}

/** Only both ends of a long prompt are searched for file names, because the middle is usually pasted text. */
const PROMPT_CHARS = 20_000;

const tailOf = ({ scans }: History, length = scans.length): string => `${length}:${scans[length - 1]?.signature}`;

/** How many messages the history with this tail had. */
export const lengthAt = (tail = ""): number => Number.parseInt(tail, 10);

/** Whether `history` starts with the history that had this tail. */
export const continues = (history: History, tail?: string): boolean => tailOf(history, lengthAt(tail)) === tail;

export function readRequest(request: AssembleRequest, history: History, settings: Settings, now: number): PlanRequest {
  const { messages, scans, replies } = history;
  const { cadence = "step", canRecall = true, recallToolName = RECALL_TOOL_NAME, writeGuard = false } = request;
  const { drop = true, insert = true } = request.can ?? {};
  const model =
    request.model ?? messages.findLast((each) => each?.role === "assistant" && typeof each.model === "string")?.model;
  const named =
    request.provider ?? messages.findLast((each) => each?.role === "assistant" && each.model === model)?.provider;
  const provider = typeof named === "string" ? named : undefined;
  const profile = findProfile({ model, provider, at: now }, settings.models);
  const tariff = request.tariff ?? profile.tariff;

  const lastRole = messages.findLast((each) => each?.role !== "custom" && each?.role !== "system")?.role;
  const startsTurn = cadence === "turn" ? lastRole !== "toolResult" : lastRole === "user";
  const last = messages.findLast((each) => each?.role !== "custom");
  const asked = last?.role === "user" ? last : undefined;
  const prompt = request.prompt ?? (asked && textOf(asked));
  return {
    history,
    opening: openingIn(request.messages),
    now,
    prompt: prompt && ends(prompt, PROMPT_CHARS),
    model,
    profile: {
      ...profile,
      tariff: request.cacheTtlMs === undefined ? tariff : withLifetime(tariff, request.cacheTtlMs),
    },
    settings,
    tokenBudget: request.tokenBudget,
    cadence,
    can: { drop, insert },
    canRecall,
    recallToolName,
    writeGuard,
    turns: history.turns + Number(startsTurn && !asked),
    startsTurn,
    head: scans[replies[0] ?? -1]?.signature ?? "",
    tail: tailOf(history),
  };
}
