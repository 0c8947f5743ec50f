import type { Alert, Status } from "@contextclaw/insight";
import { ago, money, oneLine, percent, plural, tokens } from "./format.ts";
import { colour, print, toJson } from "./output.ts";
import { priceNotesView } from "./price-notes-view.ts";
import { statusView } from "./status-view.ts";
import { missCause, shortId } from "./wording.ts";

export type WatchView = (status: Status | undefined, alerts: Alert[]) => void;

const WAITING = "Waiting for a conversation to start.";
const SHOWN_ALERTS = 6;

function describe(alert: Alert): string {
  switch (alert.kind) {
    case "bloat":
      return `bloat: the window holds ${tokens(alert.tokens)} tokens, over ${tokens(alert.threshold)}`;
    case "huge-result":
      return `huge result: about ${tokens(alert.tokens)} tokens from ${oneLine(alert.label)}`;
    case "cache-miss": {
      const cost = alert.extraCost === undefined ? "" : `, ${money(alert.extraCost)} extra`;
      return `cache miss: ${missCause(alert)}; ${tokens(alert.tokens)} tokens${cost}`;
    }
    case "re-read-loop":
      return `re-read loop: ${oneLine(alert.label)}, ${alert.reads} times with no edit between`;
    case "engine-bypassed":
      return `engine bypassed: it last assembled ${ago(alert.lastAssembledAt)}`;
  }
}

const stamp = ({ id }: Status): string => `${new Date().toTimeString().slice(0, 8)} ${shortId(id)}`;

const alertLine = (status: Status, alert: Alert): string =>
  `${stamp(status)} ${colour.yellow("ALERT")} ${describe(alert)}`;

function statusLine({ totals, window, cacheHitRate, cost, savings }: Status): string {
  const parts = [plural(totals.calls, "call"), `window ${tokens(window.tokens + window.added)}`];
  parts.push(`cache ${percent(cacheHitRate ?? undefined)}`, `cost ${money(cost ?? undefined)}`);
  if (savings?.money) parts.push(`net savings about ${money(savings.money.net)}`);
  return parts.join(", ");
}

/** A line for each change and each alert. A note on prices is given once. */
export function lineView(json: boolean): WatchView {
  let last = "";
  const noted = new Set<string>();
  const isNew = (name: string) => !noted.has(name) && noted.add(name);
  return (status, alerts) => {
    if (!status) return print(json ? toJson({ event: "waiting", at: Date.now() }) : WAITING);
    const line = statusLine(status);
    if (status.id + line !== last)
      print(json ? toJson({ event: "status", at: Date.now(), ...status }) : `${stamp(status)} ${line}`);
    last = status.id + line;
    const notes = priceNotesView({
      unpricedModels: status.unpricedModels.filter(({ model }) => isNew(`model ${model}`)),
      subscriptions: status.subscriptions.filter((agent) => isNew(`plan ${agent}`)),
    });
    // A script that reads the lines expects only changes and alerts among them.
    if (notes && !json) process.stderr.write(`${notes}\n`);
    for (const alert of alerts)
      print(
        json ? toJson({ event: "alert", at: Date.now(), sessionId: status.id, ...alert }) : alertLine(status, alert),
      );
  };
}

/** The whole status, redrawn in place, with the latest alerts and warnings beneath it. */
export function screenView(): { update: WatchView; warn(message: string): void } {
  const notices: string[] = [];
  let current: Status | undefined;
  const draw = () => {
    const tail = ["", ...notices.slice(-SHOWN_ALERTS), colour.dim("Ctrl-C stops.")];
    const body = (current ? statusView(current).join("\n\n") : WAITING).split("\n");
    const lines = [...body.slice(0, Math.max(1, (process.stdout.rows || 50) - tail.length - 1)), ...tail];
    // Wrapping is off while drawing, so that a narrow terminal cuts lines and does not scroll.
    process.stdout.write(`\x1b[?7l\x1b[H${lines.map((line) => `\x1b[K${line}\n`).join("")}\x1b[J\x1b[?7h`);
  };
  process.stdout.write("\n".repeat(process.stdout.rows ?? 0));
  setInterval(draw, 1000).unref();
  return {
    update(status, alerts) {
      current = status;
      if (status) notices.push(...alerts.map((alert) => alertLine(status, alert)));
      draw();
    },
    warn: (message) => notices.push(`warning: ${oneLine(message, 200)}`),
  };
}
