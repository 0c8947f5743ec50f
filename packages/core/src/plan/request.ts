/** What `plan` is told: the request, and what is known of its session. */
import { hash } from "node:crypto";
import type { Abilities, AssembleRequest } from "../api.ts";
import { opensTimedTurn } from "../chat/timed-turns.ts";
import type { History } from "../history/history.ts";
import type { JournalState } from "../journal-state.ts";
import { textOf } from "../messages.ts";
import { withLifetime, withWritePrice } from "../models/cache.ts";
import { findProfile } from "../models/find-profile.ts";
import type { ModelProfile } from "../models/profile.ts";
import { RECALL_TOOL_NAME } from "../pointer.ts";
import type { SessionStatus } from "../report.ts";
import type { Settings } from "../settings/settings.ts";
import { ends } from "../text.ts";
import { HOST_TURN } from "../tools/host-text.ts";
import { afterSystemPrompt, type OwnOutput } from "./inserts.ts";

/** One call of `assemble`, with its defaults filled in. */
export interface PlanRequest extends Omit<OwnOutput, "messages"> {
  /** Without what the engine inserted earlier, and without idle turns. */
  history: History;
  /** Where the first idle turn was. */
  firstSkipped: number | undefined;
  now: number;
  prompt: string | undefined;
  model: string | undefined;
  profile: ModelProfile;
  settings: Settings;
  tokenBudget: number | undefined;
  squeeze: boolean;
  cadence: "step" | "turn";
  can: Abilities;
  canRecall: boolean;
  recallToolName: string;
  writeGuard: boolean;
  /** User turns, the one that starts now included. */
  turns: number;
  /** The model is about to answer the user, rather than to go on after a tool call. */
  startsTurn: boolean;
  /** Signatures of the system prompt with the tools, and of the history's start and end. */
  prefix: string;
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

const tailOf = ({ scans, missing }: History, length = scans.length): string =>
  `${length + (missing?.messages ?? 0)}:${scans[length - 1]?.signature}`;

/** How many of `history`'s messages the history with this tail had. */
export const lengthAt = ({ missing }: History, tail = ""): number =>
  Number.parseInt(tail, 10) - (missing?.messages ?? 0);

/** Whether `history` starts with the history that had this tail. */
export const continues = (history: History, tail?: string): boolean =>
  tailOf(history, lengthAt(history, tail)) === tail;

/** Says how much a history lacks that came with a fold, so that its places can be compared with those of the whole one. */
function withMissing(history: History, { carried }: OwnOutput): History {
  const next = carried && history.steps.find(({ messages }) => messages[0] === carried.before);
  if (!next) return history;
  const { messages, replies, turns } = carried.fold.place;
  const missing = { messages: messages - carried.before, replies: replies - next.calls + 1, turns: turns - next.turns };
  return { ...history, missing };
}

function prefixOf({ messages, scans }: History, given = ""): string {
  const system = scans.slice(0, afterSystemPrompt(messages)).map(({ signature }) => signature);
  return hash("sha256", given + system.join()).slice(0, 8);
}

/** Whether the request goes on with the last turn of its messages. */
export const resumesTurn = ({ cadence, prompt = "" }: AssembleRequest): boolean =>
  cadence !== "turn" || HOST_TURN.resumption.test(prompt);

export function readRequest(
  request: AssembleRequest,
  own: OwnOutput & { firstSkipped?: number },
  read: History,
  settings: Settings,
  now: number,
): PlanRequest {
  const history = withMissing(read, own);
  const { messages, scans, replies } = history;
  const { cadence = "step", canRecall = true, recallToolName = RECALL_TOOL_NAME, writeGuard = false } = request;
  const {
    drop = true,
    insert = true,
    fold = false,
    setLifetime,
    keepWarm,
    clear,
    signInserts = false,
    skipIdle = false,
  } = request.can ?? {};
  const model =
    request.model ?? messages.findLast((each) => each?.role === "assistant" && typeof each.model === "string")?.model;
  const named =
    request.provider ?? messages.findLast((each) => each?.role === "assistant" && each.model === model)?.provider;
  const provider = typeof named === "string" ? named : undefined;
  const profile = findProfile({ model, provider, at: now }, settings.models);
  const tariff = request.tariff ? withWritePrice(request.tariff) : profile.tariff;

  const lastRole = messages.findLast((each) => each?.role !== "custom" && each?.role !== "system")?.role;
  // OpenClaw drops a reply of silence, so a turn that a timer started can be over and yet end in a result.
  const endedInSilence = !resumesTurn(request) && opensTimedTurn(messages.findLast((each) => each?.role === "user"));
  const startsTurn = cadence === "turn" ? lastRole !== "toolResult" || endedInSilence : lastRole === "user";
  const last = messages.findLast((each) => each?.role !== "custom");
  const asked = last?.role === "user" ? last : undefined;
  const prompt = request.prompt ?? (asked && textOf(asked));
  return {
    history,
    firstSkipped: own.firstSkipped,
    opening: own.opening,
    carried: own.carried,
    standing: own.standing,
    now,
    prompt: prompt && ends(prompt, PROMPT_CHARS),
    model,
    profile: {
      ...profile,
      tariff: request.cacheTtlMs === undefined ? tariff : withLifetime(tariff, request.cacheTtlMs),
    },
    settings,
    tokenBudget: request.tokenBudget,
    squeeze: request.squeeze === true,
    cadence,
    can: {
      drop,
      insert,
      fold,
      setLifetime: setLifetime === true && settings.cachePlan !== "off",
      keepWarm: keepWarm === true && settings.cachePlan !== "off",
      clear: clear === true && settings.boundTurns === "clear",
      signInserts,
      skipIdle,
    },
    canRecall,
    recallToolName,
    writeGuard,
    turns: history.turns + Number(startsTurn && !asked),
    startsTurn,
    prefix: prefixOf(history, request.prefix),
    head: own.carried?.fold.head ?? scans[replies[0] ?? -1]?.signature ?? "",
    tail: tailOf(history),
  };
}
