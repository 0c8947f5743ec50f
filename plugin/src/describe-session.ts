import { plural, type Report, type SessionState } from "@contextclaw/core";

const count = (tokens: number): string => Math.round(tokens).toLocaleString("en-US");

/** The answer to `/contextclaw`: a short list, since chat channels do not keep the columns of a table. */
export function describeSession(state: SessionState, about: { location: string; notices: string[] }): string {
  const { status, compression, sweeps, recalls } = state;
  const lines = [
    ...(status ? reportLines(status.report) : ["No turn has gone through the engine yet"]),
    `${plural(sweeps, "sweep")}, ${plural(recalls, "recall")}`,
    `Shell compression: ${compression}`,
    `Store: ${about.location}`,
    ...[...about.notices, ...(status?.report.warnings ?? [])].map((notice) => `Note: ${notice}`),
  ];
  return [`ContextClaw${status ? ` (${status.preset})` : ""}`, ...lines.map((line) => `- ${line}`)].join("\n");
}

function reportLines({ viewTokens, originalTokens, cold, due, waiting, overBudget, observed }: Report): string[] {
  const stored = Object.entries(cold).map(([type, { items, tokens }]) => `${items} ${type} (${count(tokens)} tokens)`);
  return [
    observed && "Observing: these figures show what would happen, and nothing is changed",
    `History at the start of the last turn: about ${count(viewTokens)} tokens sent, of ${count(originalTokens)}`,
    `Behind pointers: ${stored.join(", ") || "nothing"}`,
    due.items > 0 && `Due: ${plural(due.items, "item")} (${count(due.tokens)} tokens)`,
    waiting && waiting.reason !== "nothing-due" && `No sweep: ${waiting.detail}`,
    overBudget && "The window is nearly full: OpenClaw may have to compact",
  ].filter((line) => typeof line === "string");
}
