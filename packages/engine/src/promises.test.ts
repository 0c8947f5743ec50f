import { hash } from "node:crypto";
import { blocksOf, pointersIn } from "@contextclaw/core";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { holds, play, replacements, sessions, withoutInserted } from "./testing/random-session.ts";
import { flakyStore } from "./testing/set-up.ts";

const pointerOf = (stub) => pointersIn(stub)[0];
const outages = fc.tuple(
  sessions(),
  fc.array(fc.constantFrom("", "", "append", "*"), { minLength: 24, maxLength: 24 }),
);

describe("1. saved before shown", () => {
  it("every pointer gives back its original byte for byte, however the store comes and goes", () =>
    holds(outages, ([session, faults], count) => {
      const { store, inner, failing } = flakyStore();
      const before = (step) => {
        failing.clear();
        failing.add(faults[step]);
      };
      const inspect = async ({ history, messages, report }) => {
        if (failing.has("*")) expect(report.warnings).toEqual(["The disk is full."]);
        if (failing.has("*") || failing.has("append")) expect(report.sweep).toBeUndefined();
        for (const { was, stub } of replacements(history, messages)) {
          const { item } = await inner.readItem("s", pointerOf(stub));
          expect(item.original.text ?? item.original.data).toBe(was.data ?? was);
          count();
        }
      };
      return play(session, inspect, { options: { store }, before });
    }));
});

describe("2. no dead pointers", () => {
  it("a model without the recall tool sees no pointer, not even one from earlier", () =>
    holds(sessions({ model: "claude-sonnet-4-6" }), (session, count) =>
      play(session, async ({ history, messages, again }) => {
        count(replacements(history, messages).length);
        expect((await again({ canRecall: false })).messages).toEqual(history);
      }),
    ));
});

describe("3. stable bytes", () => {
  it("a request only grows at its end between sweeps, across restarts too", () =>
    holds(sessions(), (session, count) => {
      let previous = [];
      return play(session, ({ messages, report, history }) => {
        if (!report.sweep) {
          expect(JSON.stringify(messages.slice(0, previous.length))).toBe(JSON.stringify(previous));
          count(replacements(history, messages).length);
        }
        previous = messages;
      });
    }));

  it("assembling the engine's own output, or the same history again, changes nothing", () =>
    holds(sessions(), (session, count) =>
      play(session, async ({ messages, history, again, restart }) => {
        expect((await again({ messages })).messages).toEqual(messages);
        expect((await again({}, await restart())).messages).toEqual(messages);
        count(replacements(history, messages).length);
      }),
    ));

  it("stubs do not depend on the date", () =>
    holds(sessions(), async (session, count) => {
      const stubsAfter = async (pauseMs) => {
        const stubs = [];
        const steps = session.steps.with(0, { ...session.steps[0], pauseMs });
        await play({ ...session, steps }, ({ history, messages }) =>
          stubs.push(replacements(history, messages).map(({ stub }) => stub)),
        );
        return stubs;
      };
      const stubs = await stubsAfter(0);
      expect(await stubsAfter(1e11)).toEqual(stubs);
      count(stubs.flat().length);
    }));
});

describe("4. structure is kept", () => {
  const skeleton = (message) => ({
    ...message,
    content: blocksOf(message)
      .filter(({ type, text }) => type !== "thinking" && text !== "[earlier reasoning omitted]")
      .map(({ type, text, data, mimeType, arguments: args, ...rest }) => ({
        ...rest,
        keys: Object.keys(args ?? {}),
        call: type === "toolCall",
      })),
  });

  it("roles, order, ids, markers and unknown fields pass through, and nothing empty or split is made", () =>
    holds(sessions(), (session, count) =>
      play(session, ({ history, messages, report }) => {
        expect(report.warnings).toEqual([]);
        expect(withoutInserted(messages).map(skeleton)).toEqual(history.map(skeleton));
        expect(messages.every((message) => blocksOf(message).length > 0)).toBe(true);
        for (const { was, stub } of replacements(history, messages)) {
          expect(stub.trim()).not.toBe("");
          if (was.isWellFormed?.()) expect(stub.isWellFormed()).toBe(true);
          count();
        }
      }),
    ));

  it("rewritten call ids change no decision", () =>
    holds(sessions(), (session, count) =>
      play(session, async ({ history, messages, again }) => {
        const rewritten = JSON.parse(JSON.stringify(history).replace(/"call_(\d+)_(\d)"/g, '"call$1x$2"'));
        const stubs = (from, to) => replacements(from, to).map(({ stub }) => stub);
        expect(stubs(rewritten, (await again({ messages: rewritten })).messages)).toEqual(stubs(history, messages));
        count(stubs(history, messages).length);
      }),
    ));
});

describe("5. never worse", () => {
  it("a stub is clearly shorter than its text, and says that something is omitted", () =>
    holds(sessions(), (session, count) =>
      play(session, ({ history, messages }) => {
        for (const { was, stub } of replacements(history, messages)) {
          expect(stub).toMatch(/^\[contextclaw_recall cc_[0-9a-f]{12}: .* omitted\]/);
          if (typeof was === "string") expect(Buffer.byteLength(stub)).toBeLessThan(Buffer.byteLength(was) * 0.9);
          count();
        }
      }),
    ));
});

describe("6. the model sees what it asked for", () => {
  it("nothing after the newest reply is changed, even far over the budget", () =>
    holds(sessions({ tokenBudget: 10, cadence: "step" }), (session, count) =>
      play(session, ({ history, messages }) => {
        const unseen = history.findLastIndex((message) => message.role === "assistant") + 1;
        expect(withoutInserted(messages).slice(unseen)).toEqual(history.slice(unseen));
        count(replacements(history, messages).length);
      }),
    ));

  it("a result that was fetched again after it left stays whole for the next calls", () =>
    holds(sessions({ tokenBudget: 10, cadence: "step", model: "claude-sonnet-4-6" }), (session, count) => {
      const cold = new Set();
      const refetchedAt = new Map();
      let request = 0;
      return play(session, ({ history, messages }) => {
        request += 1;
        const unseen = history.findLastIndex((message) => message.role === "assistant") + 1;
        for (let index = unseen; index < history.length; index += 1) {
          if (history[index].role === "toolResult" && cold.has(history[index].content[0].text))
            refetchedAt.set(index, request);
        }
        for (const { index, was, stub, role } of replacements(history, messages)) {
          if (role !== "toolResult" || typeof was !== "string") continue;
          expect(request - (refetchedAt.get(index) ?? -99)).toBeGreaterThan(5);
          if (!/repeated below|outdated/.test(stub)) cold.add(was);
        }
        count(refetchedAt.size);
      });
    }));
});

describe("7. thinking stays valid", () => {
  const sign = (prefix) => hash("sha256", JSON.stringify(prefix.map(({ role, content }) => [role, content])));
  const thinkingOf = (message) => blocksOf(message).filter((block) => block.type === "thinking");

  it("a provider that binds thinking to its prefix finds nothing to reject, through store outages too", () =>
    holds(outages, ([session, faults], count) => {
      const { store, failing } = flakyStore();
      const before = (step) => {
        failing.clear();
        failing.add(faults[step]);
      };
      const inspect = ({ sent, report }) => {
        for (const [index, message] of sent.entries()) {
          for (const block of thinkingOf(message)) expect(block.thinkingSignature).toBe(sign(sent.slice(0, index)));
        }
        count(Number(report.sweep !== undefined));
      };
      // What was sent during an outage is known only to the process that sent it.
      const steps = session.steps.map((step, at) => ({
        ...step,
        restarts: step.restarts && !faults.slice(0, at).some(Boolean),
      }));
      return play({ ...session, steps, model: "claude-opus-5-5" }, inspect, { sign, before, options: { store } });
    }));

  it("dropped thinking never comes back", () =>
    holds(sessions({ model: "claude-opus-5-5" }), (session, count) => {
      const dropped = new Set();
      return play(session, ({ history, messages }) => {
        const shown = messages.flatMap(thinkingOf).map((block) => block.thinking);
        expect(shown.filter((thought) => dropped.has(thought))).toEqual([]);
        for (const { thinking } of history.flatMap(thinkingOf)) if (!shown.includes(thinking)) dropped.add(thinking);
        count(dropped.size);
      });
    }));

  it("other models keep all their thinking, and no signed block is edited", () =>
    holds(sessions({ model: "gpt-5.5" }), (session, count) =>
      play(session, ({ history, messages }) => {
        expect(messages.flatMap(thinkingOf)).toEqual(history.flatMap(thinkingOf));
        expect(replacements(history, messages).filter(({ block }) => block.textSignature)).toEqual([]);
        count(replacements(history, messages).length);
      }),
    ));
});

describe("8. pointers don't leak into files", () => {
  it("a write or an edit that carries any live stub is refused", () =>
    holds(sessions(), (session, count) =>
      play(session, async ({ history, messages, engine }) => {
        for (const { stub } of replacements(history, messages).slice(-2)) {
          for (const call of [
            { name: "write", arguments: { path: "a.ts", content: `before\n${stub}` } },
            { name: "edit", arguments: { path: "a.ts", edits: [{ oldText: "x", newText: stub }] } },
          ]) {
            const verdict = await engine.guardWrite({ sessionId: "s", call });
            expect(verdict).toEqual({
              allowed: false,
              message: expect.stringContaining(`contextclaw_recall (id "${pointerOf(stub)}")`),
            });
            count();
          }
        }
      }),
    ));

  it("arguments are evicted only under `aggressive`, and only where the guard is installed", () =>
    holds(fc.oneof(sessions(), sessions({ preset: "aggressive", tokenBudget: 500 })), (session, count) =>
      play(session, ({ history, messages }) => {
        const evicted = replacements(history, messages).filter(({ block }) => block.type === "toolCall");
        if (session.preset !== "aggressive" || !session.writeGuard) expect(evicted).toEqual([]);
        count(evicted.length);
      }),
    ));
});

describe("9. private", () => {
  const askingForFiles = (session) => ({
    ...session,
    steps: session.steps.map((step) => ({ ...step, prompt: "Compare alpha.ts, beta.ts, gamma.ts and delta.ts." })),
  });

  it("another session cannot recall an item, and after a purge nobody can", () =>
    holds(sessions(), async (session, count) => {
      const requests = [];
      await play(session, (request) => requests.push(request));
      const last = requests.at(-1);
      const ids = replacements(last.history, last.messages).map(({ stub }) => pointerOf(stub));
      for (const id of ids)
        await expect(last.engine.recall({ sessionId: "other", id })).rejects.toMatchObject({ code: "UNKNOWN_POINTER" });
      await last.engine.purge({ sessionId: "s" });
      for (const id of ids) await expect(last.engine.recall({ sessionId: "s", id })).rejects.toThrow(/purged/);
      count(ids.length);
    }));

  it("what comes back unasked is a tool result, right after its own call", () =>
    holds(sessions({ rehydrate: true, preset: "classic" }), (session, count) =>
      play(askingForFiles(session), ({ messages }) => {
        for (const [index, message] of messages.entries()) {
          if (!JSON.stringify(message).includes("earlier snapshot")) continue;
          expect(message).toMatchObject({ role: "toolResult", toolCallId: messages[index - 1].content[0].id });
          count();
        }
      }),
    ));
});
