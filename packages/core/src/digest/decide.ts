import { labelOf } from "../history/describe-history.ts";
import type { Decision } from "../journal.ts";
import type { Candidate } from "../retain/find-candidates.ts";
import { bareStub, MAX_STUB_CHARS, writeStub } from "../stub.ts";
import { countLines, plural } from "../text.ts";
import { estimateTokens } from "../tokens.ts";
import { digestChars, MAX_STUB_SHARE, MIN_SAVING_TOKENS } from "./budget.ts";
import { bodyOf, digest } from "./digest.ts";
import { fit, unwrapText } from "./lines.ts";
import { namesIn } from "./names.ts";

const NOTES: Partial<Record<Decision["reason"], string>> = {
  duplicate: "repeated below",
  superseded: "outdated",
  resolved: "passed since",
};

function about({ part, due }: Candidate): string {
  const { slot, what } = part;
  const lines = slot.kind === "image" ? 0 : countLines(unwrapText(slot.text));
  const size = slot.kind === "image" ? "image" : lines > 1 ? plural(lines, "line") : `${slot.text.length} characters`;
  const outcome = what.exitCode === undefined ? what.failed && "failed" : `exit ${what.exitCode}`;
  return [labelOf(part), outcome, size, due && NOTES[due.reason]].filter(Boolean).join(", ");
}

/** `shown` holds the names that stay in view anyway, and gains those that this stub adds. */
function stubOf(candidate: Candidate, shown: Set<string>): { text: string; state: Decision["state"] } {
  const { slot, what, role } = candidate.part;
  if (candidate.current) return { text: bareStub(candidate.current.text), state: "pointer" };
  const chars = digestChars(slot.tokens);
  let kept = digest(candidate.digest, slot.text, chars, what.path);
  if (kept && role === "toolResult") {
    for (const name of namesIn(kept)) shown.add(name);
    const names = fit(
      [...namesIn(bodyOf(slot.text))].filter((name) => !shown.has(name)),
      chars,
    );
    for (const name of names) shown.add(name);
    if (names.length > 0) kept += `\nmentions ${names.join(" ")}`;
  }
  return { text: writeStub(slot.id, about(candidate), kept), state: kept ? "digest" : "pointer" };
}

/** Writes a candidate's stub. Undefined if that is not clearly smaller than what it would replace. */
export function decide(candidate: Candidate, age: number, shown: Set<string>): Decision | undefined {
  const { part, current, due } = candidate;
  const { text, state } = stubOf(candidate, shown);
  const tokens = estimateTokens(text);
  const before = current ?? part.slot;
  const smaller = before.tokens - tokens >= MIN_SAVING_TOKENS && tokens <= before.tokens * MAX_STUB_SHARE;
  // A tiny image is still many tokens, and its data says nothing of that.
  const shorter = part.slot.kind === "image" || text.length < before.text.length;
  if (!smaller || !shorter || text.length > MAX_STUB_CHARS) return undefined;
  if (current) return { ...current, state, text, tokens };
  const { key, slot, what } = part;
  const reason = due?.reason ?? "budget";
  return {
    key,
    id: slot.id,
    type: what.type,
    label: labelOf(part),
    path: what.path,
    state,
    reason,
    text,
    originalTokens: slot.tokens,
    tokens,
    age,
  };
}
