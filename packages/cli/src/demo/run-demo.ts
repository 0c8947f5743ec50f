import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { estimateTokens, type Message, pointerOf, type Report, stubPointer, textOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { type Bill, type EnginePolicy, prepareStretch, replay, TARIFFS } from "@contextclaw/insight";
import transcript from "./fixtures/transcript.json" with { type: "json" };

/** The transcript has no system prompt and no model, so the demo assumes these and says so. */
export const ASSUMED = { systemPromptTokens: 5000, dollarsPerMillion: 3 };

export interface Demo {
  note: string;
  turns: number;
  /** At the last call. */
  evicted: Report["cold"];
  sweeps: number;
  /** Costs are in dollars. */
  without: Bill;
  with: Bill;
  recall: { id: string; label: string; stub: string; text: string; identical: boolean };
}

const MESSAGES: Message[] = transcript.messages;

const inDollars = (bill: Bill): Bill => ({ ...bill, cost: (bill.cost * ASSUMED.dollarsPerMillion) / 1e6 });

/** The largest file that the view no longer shows, fetched by a new engine: it can only come from the disk. */
async function recallLargestRead(
  view: readonly Message[],
  sessionId: string,
  storeDir: string,
): Promise<Demo["recall"]> {
  const reads = MESSAGES.filter((message) => message.toolName === "read").sort(
    (a, b) => textOf(b).length - textOf(a).length,
  );
  for (const read of reads) {
    const id = pointerOf({ kind: "text", text: textOf(read) });
    // Its stub, or its entry in a fold's index.
    const shown = view.map(textOf).find((text) => text.includes(id));
    if (shown === undefined) continue;
    const entry = shown.split(/, |: |\n/).find((part) => part.includes(id));
    const stub = stubPointer(shown) ? shown : `${entry} (an entry in the index of a fold)`;
    const engine = await createEngine({ storeDir });
    const { label, text } = await engine.recall({ sessionId, id }).finally(() => engine.close());
    return { id, label, stub, text, identical: text === textOf(read) };
  }
  throw new Error(`The engine evicted no file, so there is nothing to recall. Is ${tmpdir()} writable?`);
}

async function runIn(storeDir: string): Promise<Demo> {
  const stretches = [
    { ...prepareStretch({ messages: MESSAGES }, estimateTokens), fixedTokens: ASSUMED.systemPromptTokens },
  ];
  const tariff = TARIFFS["cache-5m"];
  const last: { view: readonly Message[]; replayed?: EnginePolicy } = { view: [] };
  const withEngine = await replay(stretches, {
    tariff,
    contender: { settings: { store: "level", storeDir }, cadence: "step" },
    watch: (replayed) => (call) => void Object.assign(last, { view: call.view, replayed }),
  });
  const { reports = [], sessionId = "" } = last.replayed ?? {};
  return {
    note: transcript.note,
    turns: MESSAGES.filter((message) => message.role === "user").length,
    evicted: reports.at(-1)?.cold ?? {},
    sweeps: reports.filter((report) => report.sweep).length,
    without: inDollars(await replay(stretches, { tariff, contender: { baseline: "none" } })),
    with: inDollars(withEngine),
    recall: await recallLargestRead(last.view, sessionId, storeDir),
  };
}

/** The bundled transcript, through the real engine and a LevelDB that is deleted afterwards. */
export async function runDemo(): Promise<Demo> {
  const folder = await mkdtemp(join(tmpdir(), "contextclaw-demo-"));
  return runIn(join(folder, "store")).finally(() => rm(folder, { recursive: true, force: true }));
}
