/** The bill of an assistant that is always on, on a real OpenClaw gateway. The method is in docs/benchmarks.md. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pack } from "../scripts/lib/pack.mjs";
import { fail, ROOT } from "../scripts/lib/run.mjs";
import type { Call } from "./assistant/actor.ts";
import { type Lived, liveThrough } from "./assistant/live-through.ts";
import { ROUTES, type RouteName } from "./assistant/set-up.ts";
import { printTable, share } from "./lib/markdown.ts";
import { median } from "./lib/quantile.ts";

const SET_UPS = ["none", "host-settings", "installed", "optimized"];

const { values: options } = parseArgs({
  allowPositionals: true,
  options: {
    days: { type: "string", default: "2" },
    seed: { type: "string", default: "1" },
    route: { type: "string", multiple: true, default: Object.keys(ROUTES) },
    "set-up": { type: "string", multiple: true, default: SET_UPS },
    keep: { type: "boolean", default: false },
  },
});
const [days, seed] = [Number(options.days), Number(options.seed)];
if (![days, seed].every((n) => Number.isInteger(n) && n > 0)) fail("--days and --seed take a whole number from 1");
if (options.route.some((name) => !(name in ROUTES))) fail(`--route takes one of: ${Object.keys(ROUTES).join(", ")}`);
if (options["set-up"].some((name) => !SET_UPS.includes(name))) fail(`--set-up takes one of: ${SET_UPS.join(", ")}`);

// An interrupted run must end the gateway, which has a process group of its own.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const scratch = mkdtempSync(join(tmpdir(), "contextclaw-assistant-"));
const install = ["plugins", "install", pack(join(ROOT, "plugin"), scratch), "--force", "--accept-capabilities"];
const COMMANDS: Record<string, string[][]> = {
  installed: [install],
  optimized: [install, ["contextclaw", "optimize", "--apply"]],
};

const costOf = (calls: Call[]): number => calls.reduce((sum, { dollars }) => sum + dollars, 0);
const money = (dollars: number): string => `$${dollars.toFixed(2)}`;
const callsOf = (lived: Lived): Call[] => lived.days.flatMap(({ calls }) => calls);

function faultsOf(lived: Lived): string {
  const all = callsOf(lived).flatMap(({ missing, fault }) => (fault ? [...missing, "malformed"] : missing));
  return (
    [...new Set(all)].map((name) => `${name} ${all.filter((each) => each === name).length}`).join(", ") || "nothing"
  );
}

for (const route of options.route as RouteName[]) {
  const runs = new Map<string, Lived>();
  for (const name of options["set-up"]) {
    const root = mkdtempSync(join(scratch, `${name}-`));
    const life = { root, route, days, seed, hostSettings: name === "host-settings", commands: COMMANDS[name] ?? [] };
    const lived = await liveThrough(life).catch((error) => fail(`${error}\nThe gateway's log is in ${root}`));
    writeFileSync(join(root, "calls.json"), JSON.stringify(lived));
    runs.set(name, lived);
  }
  const alone = runs.get("none");
  printTable(
    [route, "a day", "bill", "heartbeats and cron", "largest request", "flushes", "summaries", "missing"],
    [...runs].map(([name, lived]) => {
      const calls = callsOf(lived);
      const ofKind = (wanted: Call["kind"]) => calls.filter(({ kind }) => kind === wanted);
      return [
        name,
        money(costOf(calls) / days),
        alone ? (costOf(calls) / costOf(callsOf(alone))).toFixed(2) : "–",
        share(costOf(ofKind("timed")), costOf(calls)),
        Math.max(...calls.map(({ promptTokens }) => promptTokens)).toLocaleString("en-US"),
        ofKind("flush").length,
        ofKind("summary").length,
        faultsOf(lived),
      ];
    }),
  );
  printTable(
    ["Day", ...Array.from({ length: days }, (_, day) => String(day + 1))],
    [...runs].flatMap(([name, lived]) => [
      [`${name}, $`, ...lived.days.map(({ calls }) => costOf(calls).toFixed(2))],
      [`${name}, heap MB`, ...lived.days.map(({ heapMegabytes = Number.NaN }) => Math.round(heapMegabytes))],
      [`${name}, resident MB`, ...lived.days.map(({ megabytes }) => Math.round(median(megabytes)))],
    ]),
  );
}
if (options.keep) console.log(`Kept ${scratch}`);
else rmSync(scratch, { recursive: true });
