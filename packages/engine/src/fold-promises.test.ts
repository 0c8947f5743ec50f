/** The engine's promises, on sessions that are folded. */
import { hash } from "node:crypto";
import { blocksOf, pointersIn, textOf, visitLeaves } from "@contextclaw/core";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { foldingSessions, holds as holdsFor, isFromUser, play } from "./testing/random-session.ts";
import { flakyStore } from "./testing/set-up.ts";

/** These sessions are long, so each property gets fewer of them. */
const holds = (arbitrary, property, runs = 16) => holdsFor(arbitrary, property, runs);

const isFold = (message) => textOf(message).startsWith("[contextclaw: the fold ");
const foldIn = (messages) => messages.find(isFold);
const callsOf = (message) => blocksOf(message).filter(({ type }) => type === "toolCall");
const thinkingOf = (message) => blocksOf(message).filter(({ type }) => type === "thinking");

const outages = (fixed) =>
  fc.tuple(
    foldingSessions(fixed),
    fc.array(fc.constantFrom("", "", "", "append", "*"), { minLength: 60, maxLength: 60 }),
  );

function withOutages(faults) {
  const { store, failing } = flakyStore();
  const before = (step) => {
    failing.clear();
    failing.add(faults[step]);
  };
  return { options: { store }, before, failing };
}

function textsOf(message) {
  const texts = [];
  for (const block of blocksOf(message))
    visitLeaves(block.text ?? block.data ?? block.arguments, (leaf) => typeof leaf === "string" && texts.push(leaf));
  return texts;
}

/** All that is shown, or at most two recalls away. */
async function withinReach(engine, messages) {
  const texts = messages.flatMap(textsOf);
  const fetched = new Set();
  for (const _ of [1, 2]) {
    for (const id of new Set(texts.flatMap(pointersIn))) {
      if (fetched.has(id)) continue;
      fetched.add(id);
      const { text, image } = await engine.recall({ sessionId: "s", id });
      texts.push(image?.data ?? text);
    }
  }
  return texts.join("\n");
}

describe("1. saved before shown", () => {
  it("all of the history is within two recalls, byte for byte, however the store comes and goes", () =>
    holds(outages(), ([session, faults], count) => {
      const { failing, ...world } = withOutages(faults);
      const inspect = async ({ history, messages, report, engine }) => {
        if (failing.has("*") || failing.has("append")) expect(report.sweep).toBeUndefined();
        if (!report.sweep || !report.fold) return;
        const reach = await withinReach(engine, messages);
        expect(history.flatMap(textsOf).filter((text) => !reach.includes(text))).toEqual([]);
        count();
      };
      return play(session, inspect, world);
    }));
});

describe("2. no dead pointers", () => {
  it("a model without the recall tool gets the whole history, and so does a caller that cannot fold", () =>
    holds(
      foldingSessions({ model: "claude-sonnet-4-6", feedsBack: false, rehydrate: false }),
      async (session, count) => {
        let last = {};
        await play(session, (request) => (last = request));
        count(Number(last.report.fold !== undefined));
        expect((await last.again({ canRecall: false })).messages).toEqual(last.history);
        expect((await last.again({ can: {} })).messages).toHaveLength(last.history.length);
      },
    ));
});

describe("3. stable bytes", () => {
  it("a request only grows at its end between sweeps, across restarts too", () =>
    holds(foldingSessions(), (session, count) => {
      let previous = [];
      return play(session, ({ messages, report }) => {
        if (!report.sweep) expect(messages.slice(0, previous.length)).toEqual(previous);
        count(Number(!report.sweep && report.fold !== undefined));
        previous = messages;
      });
    }));

  it("assembling the engine's own output, or the same history again, changes nothing", () =>
    holds(foldingSessions(), (session, count) =>
      play(session, async ({ messages, report, again, restart }) => {
        expect((await again({ messages })).messages).toEqual(messages);
        expect((await again({}, await restart())).messages).toEqual(messages);
        count(Number(report.fold !== undefined));
      }),
    ));

  it("folds depend neither on the date nor on the calls' ids", () =>
    holds(foldingSessions(), async (session, count) => {
      const foldsOf = async (pauseMs, sameIds) => {
        const folds = [];
        const steps = session.steps.with(0, { ...session.steps[0], pauseMs });
        await play({ ...session, steps, sameIds }, ({ messages }) =>
          folds.push(...messages.filter(isFold).map(textOf)),
        );
        return folds;
      };
      const folds = await foldsOf(0, false);
      expect(await foldsOf(1e11, true)).toEqual(folds);
      count(folds.length);
    }));
});

describe("4. structure is kept", () => {
  it("the user's words stay in order, each call has its result, and one fold stands before a reply", () =>
    holds(foldingSessions({ preset: "balanced", tokenBudget: undefined }), (session, count) =>
      play(session, ({ history, messages, report }) => {
        expect(report.warnings).toEqual([]);
        expect(messages.filter(isFromUser)).toEqual(history.filter(isFromUser));
        for (const [index, message] of messages.entries()) {
          const ids = callsOf(message).map(({ id }) => id);
          expect(messages.slice(index + 1, index + 1 + ids.length).map(({ toolCallId }) => toolCallId)).toEqual(ids);
        }
        expect(messages.filter(({ role }) => role === "toolResult")).toHaveLength(messages.flatMap(callsOf).length);
        const unknown = (list) => list.flatMap(blocksOf).filter(({ type }) => type === "future");
        expect(unknown(messages)).toEqual(unknown(history));
        if (!report.fold) return;
        expect(messages.filter(isFold)).toHaveLength(1);
        expect(messages[messages.findIndex(isFold) + 1].role).toBe("assistant");
        expect(textOf(foldIn(messages)).isWellFormed()).toBe(true);
        count();
      }),
    ));
});

describe("5. never worse", () => {
  it("a sweep that folds makes the view smaller, and a failure that it takes is named", () =>
    holds(
      foldingSessions({ rehydrate: false }),
      (session, count) => {
        const seen = new Set([undefined]);
        return play(session, ({ history, messages, report }) => {
          if (seen.has(report.fold?.id)) return;
          seen.add(report.fold.id);
          expect(report.sweep.tokensSaved).toBeGreaterThan(0);
          const runs = history.flatMap((message, index) =>
            callsOf(message).flatMap((call, at) =>
              call.arguments.command === "npm test" ? history[index + 1 + at] : [],
            ),
          );
          const isShown = messages.some(({ timestamp }) => timestamp === runs.at(-1)?.timestamp);
          const [failures = ""] = /Latest failures.*(\n- .*)*/.exec(textOf(foldIn(messages))) ?? [];
          // Newer failures may have filled the section.
          if (!runs.at(-1)?.isError || isShown || (failures.length > 500 && !failures.includes("npm test"))) return;
          expect(failures).toContain('"npm test" failed');
          count();
        });
      },
      80,
    ));
});

describe("6. the model sees what it asked for", () => {
  it("the latest steps are never folded, even far over the budget", () =>
    holds(foldingSessions({ tokenBudget: 10, cadence: "step", rehydrate: false }), (session, count) =>
      play(session, ({ history, messages, report }) => {
        const replies = (list) => list.filter(({ role }) => role === "assistant").slice(-3);
        expect(replies(messages).map(({ timestamp }) => timestamp)).toEqual(
          replies(history).map(({ timestamp }) => timestamp),
        );
        const unseen = history.slice(history.findLastIndex(({ role }) => role === "assistant") + 1);
        expect(messages.slice(messages.length - unseen.length)).toEqual(unseen);
        count(Number(report.fold !== undefined));
      }),
    ));
});

describe("7. thinking stays valid", () => {
  const sign = (prefix) => hash("sha256", JSON.stringify(prefix.map(({ role, content }) => [role, content])));

  it("a provider that binds thinking finds nothing to reject, and what was dropped never comes back", () =>
    holds(outages({ model: "claude-opus-5-5" }), ([session, faults], count) => {
      const gone = new Set();
      const inspect = ({ history, sent, report }) => {
        for (const [index, message] of sent.entries())
          for (const block of thinkingOf(message)) expect(block.thinkingSignature).toBe(sign(sent.slice(0, index)));
        const shown = sent.flatMap(thinkingOf).map(({ thinking }) => thinking);
        expect(shown.filter((thought) => gone.has(thought))).toEqual([]);
        for (const { thinking } of history.flatMap(thinkingOf)) if (!shown.includes(thinking)) gone.add(thinking);
        count(Number(report.fold !== undefined));
      };
      // What was sent during an outage is known only to the process that sent it.
      const steps = session.steps.map((step, at) => ({
        ...step,
        restarts: step.restarts && !faults.slice(0, at + 1).some(Boolean),
      }));
      return play({ ...session, steps }, inspect, { sign, ...withOutages(faults) });
    }));

  it("the running turn keeps all its thinking, short of an overflow", () =>
    holds(foldingSessions({ model: "claude-opus-5-5", tokenBudget: undefined, cadence: "step" }), (session, count) =>
      play(session, ({ history, messages, report }) => {
        const running = history.slice(history.findLastIndex(({ role }) => role === "user")).flatMap(thinkingOf);
        expect(messages.flatMap(thinkingOf)).toEqual(expect.arrayContaining(running));
        count(report.fold ? running.length : 0);
      }),
    ));
});

describe("8. pointers don't leak into files, and 9. private", () => {
  it("a fold cannot be written to a file, has no more authority than a tool's result, and goes with a purge", () =>
    holds(foldingSessions(), async (session, count) => {
      let last = {};
      await play(session, (request) => (last = request));
      const { engine, messages, report, store } = last;
      if (!report.fold) return;
      const fold = foldIn(messages);
      expect(fold).toMatchObject({ role: "toolResult", toolName: "contextclaw_recall" });
      const call = { name: "write", arguments: { path: "a.ts", content: textOf(fold) } };
      expect(await engine.guardWrite({ sessionId: "s", call })).toMatchObject({ allowed: false });
      const { id } = report.fold;
      await expect(engine.recall({ sessionId: "other", id })).rejects.toMatchObject({ code: "UNKNOWN_POINTER" });
      await engine.purge({ sessionId: "s" });
      await expect(engine.recall({ sessionId: "s", id })).rejects.toThrow(/purged/);
      expect([await store.listItems("s"), (await store.readJournal("s")).entries]).toEqual([[], []]);
      count();
    }));
});

describe("10. no spending unasked", () => {
  it("keep-alives are planned only for a caller that asks, and are capped", () =>
    holds(foldingSessions({ cadence: "step" }), (session, count) =>
      play({ ...session, can: { fold: true, setLifetime: true } }, async ({ cache, again }) => {
        expect(cache?.keepWarm).toBeUndefined();
        const keepWarm = (await again({ can: { fold: true, keepWarm: true } })).cache?.keepWarm;
        expect(keepWarm?.times ?? 0).toBeLessThanOrEqual(14);
        count(Number(keepWarm !== undefined));
      }),
    ));
});
