/** What each preset and baseline does to the bill of recorded transcripts. The method is in docs/benchmarks.md. */
import { promptTokensOf } from "@contextclaw/core";
import { replay, TARIFFS, type TariffName } from "@contextclaw/insight";
import { type ContenderName, NAMES } from "./bill/contenders.ts";
import { printRehydration } from "./bill/rehydration.ts";
import { ratio, recallsPer100, Scoreboard } from "./bill/scoreboard.ts";
import { loadTranscripts, type Transcript } from "./bill/transcripts.ts";
import { printTable } from "./lib/markdown.ts";

const BASELINES: ContenderName[] = [
  "No engine, long cache",
  "Drop old steps for a digest",
  "Keep the last 10 results",
  "OpenClaw's `cache-ttl` pruning",
  "Anthropic's server-side clearing",
];
const PRESETS: ContenderName[] = [
  "`balanced`, step",
  "`balanced`, turn",
  "`balanced`, turn, fixed lifetime",
  "`aggressive`, step",
];

async function printOverview(board: Scoreboard): Promise<void> {
  const rows = [];
  for (const name of NAMES) {
    const { bill, median, worst, tokens, total } = await board.score(name);
    rows.push([
      name,
      bill.toFixed(3),
      ...[median, worst, tokens].map(ratio),
      recallsPer100(total),
      total.rewrites,
      total.compactions,
    ]);
  }
  printTable(["Engine", "bill", "median", "worst", "tokens", "recalls/100", "rewrites", "compactions"], rows);
}

async function printTariffs(board: Scoreboard): Promise<void> {
  const tariffs = (Object.keys(TARIFFS) as TariffName[]).filter((tariff) => tariff !== "today");
  const rows = [];
  for (const name of [...BASELINES, ...PRESETS, "`classic`, step" as const]) {
    const row: string[] = [name];
    for (const tariff of tariffs) {
      const { bill, worst } = await board.score(name, tariff);
      row.push(`${ratio(bill)} (${ratio(worst)})`);
    }
    rows.push(row);
  }
  printTable(["bill (worst)", ...tariffs.map((tariff) => `\`${tariff}\``)], rows);
}

async function recordedShare({ stretches }: Transcript): Promise<string> {
  const billed = stretches.flatMap(({ messages, calls }) => messages.filter((message) => calls.get(message)?.billed));
  const recorded = billed.reduce((sum, { usage }) => sum + (usage ? promptTokensOf(usage) : Number.NaN), 0);
  const { tokens } = await replay(stretches, { contender: { baseline: "none" }, tariff: TARIFFS["cache-5m"] });
  return recorded > 0 ? ratio(tokens / recorded) : "–";
}

async function printTranscripts(board: Scoreboard, transcripts: readonly Transcript[]): Promise<void> {
  const names: ContenderName[] = ["Drop old steps for a digest", ...PRESETS];
  const scores = [];
  for (const name of names) scores.push(await board.score(name));
  const rows = [];
  for (const [index, transcript] of transcripts.entries()) {
    const bills = scores.flatMap(({ each }) => each[index] ?? []);
    const cells = bills.map(({ bill, recalls }) => `${ratio(bill)} (${recalls})`);
    rows.push([transcript.name, bills[0]?.calls ?? 0, ...cells, await recordedShare(transcript)]);
  }
  printTable(["bill (recalls)", "calls", ...names, "tokens, simulated / recorded"], rows);
}

const transcripts = await loadTranscripts(process.argv[2]);
if (transcripts.length > 0) {
  const board = new Scoreboard(transcripts);
  const { calls } = (await board.score("No engine")).total;
  console.log(`Transcripts: ${transcripts.length}. Model calls: ${calls}. A simulation: no live model was measured.\n`);
  console.log("### At today's prices\n");
  await printOverview(board);
  console.log("### Under other tariffs\n");
  await printTariffs(board);
  console.log("### Per transcript\n");
  await printTranscripts(board, transcripts);
  console.log("### Auto-rehydration\n");
  await printRehydration(board);
}
