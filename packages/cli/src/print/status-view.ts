import { type EngineStatus, type Status, whySwept } from "@contextclaw/insight";
import { ago, bar, duration, money, oneLine, percent, plural, section, table, tokens } from "./format.ts";
import { colour } from "./output.ts";
import { priceNotesView } from "./price-notes-view.ts";
import { missCause, netSavings, shortId } from "./wording.ts";

type Row = [string, string];

function heading({ id, title, agent, model, project, lastCallAt }: Status, now: number): string {
  const facts = [agent, model, project].flatMap((fact) => (fact ? oneLine(fact, 48) : []));
  if (lastCallAt !== undefined) facts.push(`last call ${ago(lastCallAt, now)}`);
  return `${colour.bold(`Session ${shortId(id)}`)}${title ? `  ${oneLine(title)}` : ""}\n  ${facts.join(" · ")}`;
}

function windowView({ window }: Status): string {
  const used = window.tokens + window.added;
  const rows = Object.entries(window.byType)
    .filter(([, size]) => size > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([type, size]) => [type, bar(size / used), tokens(size), percent(size / used)]);
  const limit = window.limit ? ` of ${tokens(window.limit)} tokens (${percent(used / window.limit)})` : " tokens";
  const note = window.recorded
    ? `${tokens(window.tokens)} recorded at the last call; the rest and the split are estimated`
    : "estimated";
  return section(`Window ${tokens(used)}${limit}`, table(rows, { align: "ll" }), note);
}

function cacheRow({ cacheHitRate, cacheExpiresAt, misses }: Status, now: number): Row {
  if (cacheHitRate === null) return ["Cache", "no usage is recorded"];
  if (cacheExpiresAt === undefined) return ["Cache", "0% hit rate: none is in use"];
  const warmth =
    cacheExpiresAt > now ? `warm for another ${duration(cacheExpiresAt - now)}` : "probably expired by now";
  return ["Cache", `${percent(cacheHitRate)} hit rate, ${plural(misses, "miss", "misses")}; ${warmth}`];
}

function costRow({ cost, costRecorded, totals, unpricedCalls, model }: Status): Row {
  const calls = plural(totals.calls, "call");
  if (totals.calls === 0) return ["Cost so far", "no usage is recorded"];
  if (cost === null) return ["Cost so far", `unknown over ${calls}: no price for ${oneLine(model ?? "this model")}`];
  const basis = costRecorded ? "recorded" : "recorded usage at list prices";
  return [
    "Cost so far",
    `${money(cost)} over ${calls} (${basis}${unpricedCalls > 0 ? `; ${unpricedCalls} without a price` : ""})`,
  ];
}

function billView(status: Status, now: number): string {
  const rows = [costRow(status), cacheRow(status, now)];
  const miss = status.lastMiss;
  if (miss) {
    const cost = miss.extraCost === undefined ? "" : `, ${money(miss.extraCost)} extra`;
    rows.push([
      "Last miss",
      `${miss.at ? `${ago(miss.at, now)}: ` : ""}${missCause(miss)}; ${tokens(miss.tokens)} tokens${cost}`,
    ]);
  }
  const notes = priceNotesView(status).replace(/^(?=.)/gm, "  ");
  return section("Bill", [table(rows, { align: "ll" }), notes].filter(Boolean).join("\n"));
}

function coldRows({ cold }: EngineStatus): Row[] {
  const rows = Object.entries(cold)
    .sort(([, a], [, b]) => b.tokens - a.tokens)
    .map(
      ([type, tally], index): Row => [
        index === 0 ? "Cold" : "",
        `${oneLine(type)}: ${plural(tally.items, "item")}, ${tokens(tally.tokens)} tokens`,
      ],
    );
  return rows.length > 0 ? rows : [["Cold", "nothing yet"]];
}

function nextSweep({ due, waiting, sweep }: EngineStatus): string {
  const what = due.items > 0 ? `${plural(due.items, "item")} due, ${tokens(due.tokens)} tokens. ` : "";
  if (waiting) return what + oneLine(waiting.detail, 200);
  return sweep
    ? `${what}The last request swept ${plural(sweep.items, "item")}: ${oneLine(whySwept(sweep.reason))}.`
    : what || "Nothing is due.";
}

function absentEngine({ storeUnreadable, format, agent }: Status): string {
  if (storeUnreadable) return "  Unknown: its store could not be read. Run `contextclaw doctor`.";
  const check =
    format === "openclaw" && agent !== "pi"
      ? "If it is installed, it is being bypassed: run `contextclaw doctor`.\n  "
      : "";
  return `  It has never assembled this conversation. ${check}\`contextclaw replay\` shows what it would save.`;
}

function engineView(status: Status, now: number): string {
  const { engine, savings, recalls } = status;
  if (!engine) return section("Engine", absentEngine(status));
  const rows: Row[] = [
    ["Last assembled", `${ago(engine.lastAssembledAt, now)} (${oneLine(engine.preset)}, each ${engine.cadence})`],
  ];
  const missed = plural(engine.bypassed, engine.cadence === "turn" ? "turn" : "call");
  if (engine.bypassed > 0)
    rows.push([colour.red("Bypassed"), `${missed} since then went without it. Run \`contextclaw doctor\`.`]);
  if (engine.observed)
    rows.push([
      colour.yellow("Observing"),
      `nothing is changed; it would send ${tokens(engine.heldBackTokens)} fewer tokens`,
    ]);
  if (engine.fold) rows.push(["Folded", `${plural(engine.fold.steps, "step")}, behind ${oneLine(engine.fold.id)}`]);
  rows.push(...coldRows(engine), ["Next sweep", nextSweep(engine)]);
  rows.push(["So far", `${plural(engine.sweeps, "sweep")}, ${plural(recalls, "recall")}`]);
  if (savings) rows.push(["Net savings", netSavings(savings)]);
  if (engine.overBudget) rows.push([colour.yellow("Over budget"), "the host must compact"]);
  else if (engine.shouldCompact)
    rows.push([colour.yellow("Compact"), "so much cannot be folded that compacting now would lower the bill"]);
  for (const warning of engine.warnings) rows.push([colour.yellow("Warning"), oneLine(warning, 200)]);
  return section("Engine", table(rows, { align: "ll" }), "sizes and savings are estimated");
}

export const statusView = (status: Status, now = Date.now()): string[] => [
  heading(status, now),
  windowView(status),
  billView(status, now),
  engineView(status, now),
];
