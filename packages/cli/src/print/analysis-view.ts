import {
  type Analysis,
  BUCKETS,
  type Buckets,
  type Ceiling,
  type MissCause,
  type PerCall,
  type Share,
  totalOf,
} from "@contextclaw/insight";
import { bar, count, day, money, oneLine, percent, plural, section, table, tokens } from "./format.ts";
import { colour } from "./output.ts";
import { priceNotesView } from "./price-notes-view.ts";
import { MISS_CAUSES, missCause, netSavings, shortId } from "./wording.ts";

const BUCKET_NAMES: Record<keyof Buckets, string> = {
  input: "Uncached input",
  cacheRead: "Cache read",
  cacheWrite: "Cache write, 5 min",
  cacheWrite1h: "Cache write, 1 hour+",
  output: "Output",
};
const LISTED_MISSES = 3;

const cost = (value: number | null | undefined): string => money(value ?? undefined);

function headline({ sessions, totals, cost: all, estimated }: Analysis): string {
  const times = sessions
    .flatMap(({ firstCallAt, lastCallAt }) => [firstCallAt ?? [], lastCallAt ?? []].flat())
    .sort((a, b) => a - b);
  const days = new Set([times[0], times.at(-1)].flatMap((at) => (at === undefined ? [] : day(at))));
  const facts = [
    plural(sessions.length, "session"),
    plural(totals.calls, "call"),
    [...days].join(" to "),
    all && money(all.total),
  ];
  const { calls, tokens: size } = estimated.callsWithoutUsage;
  const note = `\n${plural(calls, "reply", "replies")} without recorded usage: an estimated ${tokens(size)} tokens, in no total and not priced.`;
  return colour.bold(facts.filter(Boolean).join(" · ")) + (calls > 0 ? note : "");
}

function bucketsView({ tokens: used, cost: all, pricing, cacheHitRate }: Analysis): string {
  const rows = BUCKETS.map((bucket) => {
    const share = all?.total ? all[bucket] / all.total : used[bucket] / totalOf(used);
    return [BUCKET_NAMES[bucket], count(used[bucket]), cost(all?.[bucket]), percent(share), bar(share)];
  });
  rows.push([
    "Total",
    count(totalOf(used)),
    cost(all?.total),
    "",
    `cache hit rate ${percent(cacheHitRate ?? undefined)}`,
  ]);
  const bases = [
    pricing.recorded > 0 && `${plural(pricing.recorded, "call")} at their recorded cost`,
    pricing.list > 0 && `${plural(pricing.list, "call")} at list prices`,
    pricing.unknown > 0 && `${plural(pricing.unknown, "call")} with no known price`,
  ];
  const body = table(rows, { head: ["", "Tokens", "Cost", "Share"], align: "lrrrl" });
  return section("The bill", body, `recorded usage; ${bases.filter(Boolean).join(", ")}`);
}

function modelsView({ byModel }: Analysis): string {
  const rows = byModel.map(({ model, calls, tokens: used, cost: own }) => [
    oneLine(model, 32),
    count(calls),
    ...BUCKETS.map((bucket) => tokens(used[bucket])),
    own ? money(own.total) : "no price",
  ]);
  return section(
    "By model",
    table(rows, { head: ["", "Calls", "Input", "Read", "Write", "Write 1h", "Output", "Cost"] }),
    "recorded usage",
  );
}

function sharesView(title: string, unit: string, shares: Share[], { estimated, cost: all }: Analysis): string {
  const sent = estimated.byType.reduce((sum, share) => sum + share.tokens, 0);
  const rows = shares.map((each) => {
    const share = all?.total ? (each.cost ?? 0) / all.total : each.tokens / sent;
    return [
      oneLine(each.name, 32),
      each.count ? count(each.count) : "",
      tokens(each.tokens),
      cost(each.cost),
      percent(share),
      bar(share),
    ];
  });
  return section(
    title,
    table(rows, { head: ["", unit, "Tokens sent", "Cost", "Share"] }),
    "estimated split of the input, resends included",
  );
}

function carriedView({ estimated }: Analysis): string {
  const rows = estimated.carried.map((item) => [
    oneLine(item.label, 52),
    tokens(item.tokens),
    count(item.sends),
    cost(item.cost),
    shortId(item.sessionId),
  ]);
  const body = table(rows, { head: ["", "Tokens", "Sent", "Cost", "Session"], align: "lrrrl" });
  return section("Dearest to carry", body, "estimated; each item times the calls that sent it, up to compaction");
}

function missesView({ misses }: Analysis): string {
  if (misses.byCause.length === 0) return section("Cache misses", "  None.");
  const rows = misses.byCause.map((each) => [
    MISS_CAUSES[each.name as MissCause],
    count(each.count),
    tokens(each.tokens),
    cost(each.cost),
  ]);
  const largest = misses.largest.slice(0, LISTED_MISSES).map((miss) => {
    const when = miss.at === undefined ? "" : ` on ${day(miss.at)}`;
    return `\n  ${colour.dim(`${shortId(miss.sessionId)}${when}: ${missCause(miss)}; ${tokens(miss.tokens)} tokens, ${cost(miss.cost)}`)}`;
  });
  const body = table(rows, { head: ["", "Misses", "Tokens", "Extra cost"] }) + largest.join("");
  return section("Cache misses", body, "recorded usage; the cause is inferred");
}

const perCall = (mean: PerCall | undefined): string =>
  !mean ? "" : mean.cost === null ? `${tokens(mean.promptTokens)} tokens` : money(mean.cost);

function sessionsView({ sessions, fifths }: Analysis, top: number): string {
  const rows = sessions
    .slice(0, top)
    .map((each) => [
      shortId(each.id),
      oneLine(each.agent, 14),
      oneLine(each.project?.split(/[\\/]/).at(-1) ?? "", 20),
      count(each.totals.calls),
      percent(each.cacheHitRate ?? undefined),
      cost(each.cost),
      perCall(each.fifths?.first),
      perCall(each.fifths?.last),
    ]);
  if (sessions.length > 1)
    rows.push([`All ${count(sessions.length)}`, "", "", "", "", "", perCall(fifths?.first), perCall(fifths?.last)]);
  const head = ["", "Agent", "Project", "Calls", "Cached", "Cost", "First fifth", "Last fifth"];
  return section(
    "Sessions",
    table(rows, { head, align: "lll" }),
    "recorded usage; the fifths show the cost of one call",
  );
}

function engineView({ estimated: { engine } }: Analysis): string | undefined {
  if (!engine) return undefined;
  const counts = [plural(engine.sessions, "session"), plural(engine.sweeps, "sweep"), plural(engine.recalls, "recall")];
  const body = `  ${counts.join(", ")}\n  Net savings ${netSavings(engine)}`;
  return section("Engine", body, "estimated, against what would have been sent, with the cache on both sides");
}

function ceilingView(ceiling: Ceiling, { cost: all }: Analysis): string {
  const { once, carried, roundTrips, largeReads, fileReads, lines } = ceiling;
  const row = (name: string, size: number, amount: number) => [
    name,
    tokens(size),
    cost(all && amount),
    percent(all ? amount / all.total : undefined),
  ];
  const rows = [
    row("Saved at most, counted once", once.tokens, once.cost),
    row("Saved at most, on every resend", carried.tokens, carried.cost),
    row("One extra round trip for each", roundTrips.tokens, roundTrips.cost),
    row("Net at most", carried.tokens - roundTrips.tokens, carried.cost - roundTrips.cost),
  ];
  const found = `  ${count(largeReads)} of ${plural(fileReads, "file read")} took a whole file of over ${plural(lines, "line")}.\n`;
  const body = found + table(rows, { head: ["", "Tokens", "Cost", "Of the bill"] });
  return section("Ceiling of a size gate", body, "estimated, as if none of the refused text had been needed");
}

export function analysisView(analysis: Analysis, top: number): (string | false | undefined)[] {
  const { byType, byTool, carried, ceiling } = analysis.estimated;
  const recorded = analysis.totals.calls > 0;
  return [
    headline(analysis),
    recorded && bucketsView(analysis),
    priceNotesView(analysis),
    recorded && modelsView(analysis),
    byType.length > 0 && sharesView("By content type", "Items", byType, analysis),
    byTool.length > 0 && sharesView("By tool", "Results", byTool.slice(0, top), analysis),
    carried.length > 0 && carriedView(analysis),
    recorded && missesView(analysis),
    recorded && sessionsView(analysis, top),
    engineView(analysis),
    ceiling && ceilingView(ceiling, analysis),
  ];
}
