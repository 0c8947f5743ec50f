import type { RehydrateEntry } from "@contextclaw/core";
import type { ReplayOptions } from "@contextclaw/insight";
import { printTable } from "../lib/markdown.ts";
import { ratio, recallsPer100, type Scoreboard } from "./scoreboard.ts";

/** Later than this, a match is more likely a coincidence than a use. */
const WITHIN_CALLS = 10;

interface Firing extends RehydrateEntry {
  /** Model calls since. */
  age: number;
  /** A reply copied text that the excerpt held. */
  used: boolean;
  /** Nothing else in view held that text, so the excerpt stood in for a recall. */
  needed: boolean;
}

/** Follows each excerpt from the engine's journal into the replies after it. */
const watchInto =
  (all: Firing[]): ReplayOptions["watch"] =>
  (replayed) => {
    const firings: Firing[] = [];
    let cursor = { epoch: "", length: 0 };
    return async ({ view, reply, stretch: { gauge, calls } }) => {
      const page = await replayed?.store.readJournal(replayed.sessionId, cursor);
      cursor = page?.cursor ?? cursor;
      for (const entry of page?.entries ?? []) {
        if (entry.kind !== "rehydrate") continue;
        const firing = { ...entry, age: 0, used: false, needed: false };
        firings.push(firing);
        all.push(firing);
      }
      for (const firing of firings.filter(({ age }) => age < WITHIN_CALLS)) {
        firing.age += 1;
        // The first line only names the item, as its stub does.
        const excerpt = firing.text.slice(firing.text.indexOf("\n"));
        const copied = (calls.get(reply)?.needs() ?? []).filter(({ fact }) => excerpt.includes(fact));
        const elsewhere = view.map((message) => gauge(message).text).filter((text) => !text.includes(firing.text));
        firing.used ||= copied.length > 0;
        firing.needed ||= copied.some(({ fact }) => !elsewhere.some((text) => text.includes(fact)));
      }
    };
  };

export async function printRehydration(board: Scoreboard): Promise<void> {
  const rows = [];
  for (const cadence of ["step", "turn"] as const) {
    for (const rehydrate of [false, true]) {
      const firings: Firing[] = [];
      const score = await board.scoreOnce({
        contender: { settings: { rehydrate }, cadence },
        watch: rehydrate ? watchInto(firings) : undefined,
      });
      const count = (matches: (firing: Firing) => unknown) => (rehydrate ? firings.filter(matches).length : "–");
      rows.push([
        `${cadence}, ${rehydrate ? "on" : "off"}`,
        count(({ anchor }) => anchor !== undefined),
        count(({ anchor }) => anchor === undefined),
        count(({ used }) => used),
        count(({ needed }) => needed),
        score.bill.toFixed(3),
        ratio(score.worst),
        recallsPer100(score.total),
      ]);
    }
  }
  printTable(
    [
      "`balanced`",
      "fired on a prompt",
      "on a failed edit",
      "then used",
      "saved a recall",
      "bill",
      "worst",
      "recalls/100",
    ],
    rows,
  );
}
