import { hash } from "node:crypto";
import { expect } from "vitest";
import { expectAsReleased } from "./fixtures.ts";
import type { Sent } from "./script.ts";

const STUB = /\[contextclaw_recall cc_[0-9a-f]{12}: /;
const THINKING = /"type":"(thinking|reasoning)"/g;

function lineOf({ body, report }: Sent, at: number): string {
  const thoughts = body.match(THINKING)?.length;
  return [
    `${at + 1} ${hash("sha256", body).slice(0, 16)} ${Buffer.byteLength(body)} bytes`,
    ...(thoughts ? [`${thoughts} thinking`] : []),
    ...(report?.sweep ? [`sweep: ${report.sweep.reason} (${report.sweep.items})`] : []),
  ].join(", ");
}

/** Each text in a request that ContextClaw wrote or marked, and each cache marker, with its place. */
function marksIn(value: unknown, path = ""): string[] {
  const isMark =
    path.endsWith(".cache_control") || (typeof value === "string" && /cc_[0-9a-f]{12}|\[contextclaw/.test(value));
  if (isMark) return [`${path.slice(1)} ${JSON.stringify(value).replace(/^(.{400}).{40,}(.{100})$/u, "$1<…>$2")}`];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => marksIn(inner, `${path}.${key}`));
}

/**
 * Compares every byte of every request with the release's, by checksum. The marks in the last one are spelt out, so
 * that a diff shows what changed. `shows` is what the conversation is there to cause, in a request or as a sweep:
 * recording anew cannot lose that.
 */
export function expectRequests(name: string, sent: Sent[], shows: (string | RegExp)[] = []): void {
  const lines = sent.map(lineOf);
  const all = [...lines, ...sent.map(({ body }) => body)].join("\n");
  const missing = [STUB, ...shows].filter((sign) => (typeof sign === "string" ? !all.includes(sign) : !sign.test(all)));
  expect(missing, "what the conversation no longer causes").toEqual([]);
  const marks = marksIn(JSON.parse(sent.at(-1).body));
  expectAsReleased(`requests/${name}`, [...lines, "", "In the last request:", ...marks, ""].join("\n"));
}
