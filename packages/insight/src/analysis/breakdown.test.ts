import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { skimClaudeCode } from "../read/formats/claude-code-skim.ts";
import { agentDatabase } from "../testing/database.ts";
import {
  entry,
  fileText,
  header,
  jsonl,
  MINUTE,
  MODEL,
  openClaw,
  reply,
  START,
  tempHome,
  usage,
} from "../testing/transcripts.ts";
import { Analyzer } from "./analyzer.ts";
import { readBreakdown } from "./breakdown.ts";
import { readLedgers } from "./read-ledgers.ts";

const time = (minute: number) => new Date(START + minute * MINUTE).toISOString();
const used = { input_tokens: 10, cache_read_input_tokens: 500, cache_creation_input_tokens: 70, output_tokens: 9 };

/** Older versions name the session at the start of a line, and newer ones at its end. */
function claudeLines(sessionId: string, where: "first" | "last") {
  const session = { cwd: "/café", sessionId };
  let count = 0;
  const line = (minute: number, fields: object, after = {}) => ({
    parentUuid: count === 0 ? null : `u${count}`,
    isSidechain: false,
    ...(where === "first" && session),
    ...fields,
    uuid: `u${++count}`,
    timestamp: time(minute),
    ...after,
    ...(where === "last" && session),
  });
  const answer = (id: string, more = {}) => ({
    message: { id: `msg_${sessionId}${id}`, model: MODEL, role: "assistant", content: [], usage: { ...used, ...more } },
    requestId: id,
    type: "assistant",
  });
  const text = `${fileText(30)} ]},"uuid":" é`;
  const content = [{ tool_use_id: "t", type: "tool_result", content: text }];
  const iterations = [{ type: "advisor_message", model: "claude-opus-4-7", input_tokens: 900, output_tokens: 7 }];
  const progress = { message: answer("c"), normalizedMessages: [text], type: "agent_progress", agentId: "x" };
  return [
    line(0, { type: "user", message: { role: "user", content: "Go" } }),
    line(1, answer("a", { output_tokens: 1 })),
    line(1, answer("a")),
    line(2, { type: "progress", data: { type: "bash_progress", output: text } }),
    line(2, { type: "progress", data: progress }),
    line(
      4,
      { type: "user", message: { role: "user", content } },
      { toolUseResult: { text }, sourceToolAssistantUUID: "u3" },
    ),
    line(6, answer("b", { iterations, server_tool_use: { web_search_requests: 1 } })),
  ];
}

const codex = (type: string, payload: object) => ({ timestamp: time(7), type, payload });
const codexTokens = { input_tokens: 100, cached_input_tokens: 60, output_tokens: 5 };
const openCodeReply = { id: "m", role: "assistant", modelID: "gpt-5.4", cost: 0.5, time: { created: START } };

const TRANSCRIPTS = {
  "claude-old.jsonl": `${jsonl(claudeLines("old", "first"))}{"parentUuid":"u7","mess`,
  "claude-new.jsonl": jsonl(claudeLines("new", "last")),
  "claude-copy.jsonl.gz": gzipSync(jsonl(claudeLines("new", "last"))),
  "openclaw.jsonl": openClaw([reply(usage(5, 6, 7, 8)), reply(usage(9), START + 9 * MINUTE, { model: "home-made" })]),
  "codex.jsonl": jsonl([
    codex("session_meta", { id: "codex" }),
    codex("turn_context", { model: "gpt-5.4" }),
    codex("event_msg", {
      type: "token_count",
      info: { total_token_usage: codexTokens, last_token_usage: codexTokens },
    }),
  ]),
  "opencode.json": JSON.stringify({
    info: { id: "ses_a", time: { created: START } },
    messages: [{ info: { ...openCodeReply, tokens: { input: 10, output: 5 } }, parts: [] }],
  }),
  "gemini.jsonl": jsonl([
    { sessionId: "gemini", projectHash: "0" },
    {
      id: "m",
      timestamp: time(0),
      type: "gemini",
      content: "Ok",
      model: "gemini-2.5-pro",
      tokens: { input: 9, output: 5 },
    },
  ]),
  "chat.json": JSON.stringify(
    [
      { role: "user", content: "Go" },
      { role: "assistant", content: "Ok", usage: used },
    ],
    null,
    2,
  ),
  "notes.json": "No transcript.",
};

function furnish(): string[] {
  const { home, write } = tempHome();
  for (const [name, content] of Object.entries(TRANSCRIPTS)) write(`files/${name}`, content);
  const database = agentDatabase(`${home}/state`);
  database.append("db", [header("db"), entry(reply(usage(3), START + 1))]);
  return [`${home}/files`, database.path];
}

async function plainAnalysis(selection, onWarning) {
  const analyzer = new Analyzer({ top: 1, lines: 1 });
  for await (const { ledger } of readLedgers(selection, { onWarning })) analyzer.add(ledger);
  return analyzer.finish();
}

test.each([
  [{}, 0, 15],
  [{}, 2, 15],
  // Claude's last request starts before this time, and is answered after it.
  [{ until: START + 5 * MINUTE, agent: "claude-code" }, 0, 6],
  [{ since: START + 5 * MINUTE }, 0, 2],
  [{ project: "café", session: "new" }, 0, 4],
])("every format has the figures of the full analysis, with %j on %i threads", async (filters, threads, calls) => {
  const selection = { paths: furnish(), ...filters };
  const [plainWarnings, warnings] = [[], []];
  const plain = await plainAnalysis(selection, (text) => plainWarnings.push(text));
  const { totals, cost, rows } = await readBreakdown("model", selection, {
    threads,
    onWarning: (text) => warnings.push(text),
  });
  expect(totals.calls).toBe(calls);
  expect({ totals, cost, warnings }).toEqual({ totals: plain.totals, cost: plain.cost, warnings: plainWarnings });
  expect(Object.fromEntries(rows.map((row) => [row.key ?? "unknown", row.cost]))).toEqual(
    Object.fromEntries(plain.byModel.map((row) => [row.model, row.cost])),
  );
});

test("a summary made days after the last reply counts on its own day, in both readings", async () => {
  const later = 8 * 24 * 60;
  const summary = { type: "compaction", summary: "So far", usage: usage(70), timestamp: time(later) };
  const paths = [tempHome().write("t.jsonl", jsonl([header(), entry(reply(usage(5))), summary]))];
  const { rows } = await readBreakdown("day", { paths });
  expect(rows.map(({ totals }) => totals.input)).toEqual([5, 70]);
  for (const [end, input] of Object.entries({ since: 70, until: 5 })) {
    const selection = { paths, [end]: START + MINUTE };
    const { totals, cost, byModel } = await plainAnalysis(selection, expect.unreachable);
    expect([totals.input, byModel[0].calls]).toEqual([input, 1]);
    expect(await readBreakdown("day", selection)).toMatchObject({ totals, cost });
  }
});

test("a named file that is no transcript is the same error on a thread", async () => {
  const paths = [tempHome().write("notes.json", "No transcript.")];
  await expect(readBreakdown("day", { paths }, { threads: 1 })).rejects.toMatchObject({ code: "INVALID_INPUT" });
});

test.each(["first", "last"] as const)("no bulk is decoded where a line names its session %s", (where) => {
  const lines = claudeLines("s", where).map((line) => JSON.stringify(line));
  const skimmed = lines.map((line) => skimClaudeCode(Buffer.from(line)) ?? line);
  expect(skimmed.join()).not.toContain("compute");
  expect(JSON.parse(skimmed[5])).toMatchObject({ sessionId: "s", cwd: "/café", uuid: "u6", timestamp: time(4) });
});
