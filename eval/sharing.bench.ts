/** Tokens and bill of a scripted parent with three children, with and without hand-offs. It needs no corpus. */
import { readdirSync, readFileSync } from "node:fs";
import { createGauge, exactCounter } from "@contextclaw/insight";
import { printTable } from "./lib/markdown.ts";
import { FILE_COUNT, runFamily, type Script } from "./sharing/run-family.ts";

const SCRIPTS: Record<string, Script> = {
  "Isolated: children recall whole files, and paste as before": { mode: "isolated" },
  "Isolated: they cite, and the parent recalls all that is cited": { mode: "isolated", followed: 3 },
  "Isolated: they cite, and the parent recalls a third of it": { mode: "isolated", followed: 1 },
  "The same, and the index spares each child a search": { mode: "isolated", followed: 1, searches: true },
  "The same, and they recall a quarter of each file": {
    mode: "isolated",
    followed: 1,
    searches: true,
    recalledShare: 0.25,
  },
  "Forks: they recall whole files, and paste as before": { mode: "fork" },
};

// The modules of a pinned dependency, so that the figures do not move with this project's own code.
const folder = new URL("node_modules/tokenjuice/dist/", import.meta.url);
const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".js"))
  .sort()
  .map((path) => ({ path, text: readFileSync(new URL(path, folder), "utf8") }))
  .filter(({ text }) => text.length > 3000 && text.length < 7000)
  .slice(0, FILE_COUNT);
const count = await exactCounter();
const gauge = createGauge(count);

const rows: string[][] = [];
for (const [name, script] of Object.entries(SCRIPTS)) {
  const alone = await runFamily(files, script, false, gauge);
  const shared = await runFamily(files, script, true, gauge);
  const tokens = [alone, shared].map((totals) => totals.tokens.toLocaleString("en"));
  const ratios = [shared.tokens / alone.tokens, shared.cost / alone.cost].map((ratio) => ratio.toFixed(2));
  rows.push([name, `${alone.requests}, ${shared.requests}`, ...tokens, ...ratios]);
}

const mean = Math.round(files.reduce((sum, { text }) => sum + count(text), 0) / files.length);
console.log(`${files.length} source files of ${mean} tokens on average. What the models do is assumed, not observed.`);
console.log("Ratios are with sharing over without, for all four agents. Above 1 is a loss.\n");
printTable(["Script", "Requests without, with", "Tokens without", "Tokens with", "Tokens", "Bill"], rows);
