import { hash } from "node:crypto";
import { expect } from "vitest";
import { expectAsReleased } from "./fixtures.ts";
import type { Sent } from "./script.ts";

const STUB = /\[contextclaw_recall cc_[0-9a-f]{12}: /;

/** No stub in the scripts is this long, so only the middle of an original is left out. The checksum covers it. */
const abridge = (_: string, value: unknown) =>
  typeof value === "string" && value.length > 1500
    ? `${value.slice(0, 100)}<${value.length - 300} more characters>${value.slice(-200)}`
    : value;

function lineOf({ body, report }: Sent, at: number): string {
  const sweep = report?.sweep ? ` sweep: ${report.sweep.reason}, ${report.sweep.items} items` : "";
  return `${at + 1} ${hash("sha256", body)} ${Buffer.byteLength(body)} bytes${sweep}`;
}

/** One line for each field, message and tool. */
function linesOf(body: string): string[] {
  const request = JSON.parse(body, abridge);
  return Object.entries(Array.isArray(request) ? { messages: request } : request).flatMap(([key, value]) => [
    `${key}:`,
    ...[value].flat().map((each) => `  ${JSON.stringify(each)}`),
  ]);
}

/**
 * Compares every request with the release's. The last one is spelt out, so that a diff shows what changed.
 * `shows` is what the conversation is there to cause, in a request or as a sweep. Recording anew cannot lose that.
 */
export function expectRequests(name: string, sent: Sent[], shows: (string | RegExp)[] = []): void {
  const lines = sent.map(lineOf);
  const all = [...lines, ...sent.map(({ body }) => body)].join("\n");
  const missing = [STUB, ...shows].filter((sign) => (typeof sign === "string" ? !all.includes(sign) : !sign.test(all)));
  expect(missing, "what the conversation no longer causes").toEqual([]);
  expectAsReleased(`requests/${name}`, [...lines, "", "The last request:", ...linesOf(sent.at(-1).body), ""].join("\n"));
}
