/** The bill of a scripted assistant that never stops, day by day. The method is in docs/benchmarks.md. */
import { dailyCosts } from "./always-on/daily-costs.ts";
import { CONTENDERS, type ContenderName } from "./bill/contenders.ts";
import { ratio } from "./bill/scoreboard.ts";
import { printTable } from "./lib/markdown.ts";

const DAYS = 60;
const COMPARED: ContenderName[] = [
  "No engine",
  "No engine, long cache",
  "Drop old steps for a digest",
  "OpenClaw's `cache-ttl` pruning",
  "`balanced`, turn, fixed lifetime",
  "`balanced`, turn",
  "`balanced`, step",
];

const costsOf = dailyCosts(DAYS, 1);
const alone = await costsOf(CONTENDERS["No engine"]);
const rows = [];
for (const name of COMPARED) {
  const { cost, costs, compactions } = await costsOf(CONTENDERS[name]);
  const worstDay = Math.max(...costs.map((each, day) => each / (alone.costs[day] ?? Number.NaN)));
  rows.push([name, ratio(cost / alone.cost), ratio(worstDay), compactions]);
}
console.log(`Days: ${DAYS}. Model calls: ${alone.calls}. A simulation of a scripted workload.\n`);
printTable(["Engine", "bill", "worst day", "compactions"], rows);
