import { blocksOf } from "@contextclaw/core";
import { MINUTE, NO_CACHE, source, TARIFF, text } from "@contextclaw/core/testing/conversation";
import * as fc from "fast-check";
import { expect } from "vitest";
import { setUp } from "./set-up.ts";

const NAMES = ["alpha", "beta", "gamma", "delta"];
const name = fc.constantFrom(...NAMES);
const repeated = (unit) =>
  fc.tuple(unit, fc.integer({ min: 1, max: 400 })).map(([piece, times]) => piece.repeat(times));

const output = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(name, fc.constantFrom(1, 30, 200)).map(([file, lines]) => source(file, lines)),
  },
  repeated(fc.constantFrom("😀", "a😀", "𝒳 ok\r\n", "漢字\n", "Error: no\n", "src/a.ts:1:x\n", " ", "\ud800x")),
  repeated(fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 })),
  fc.array(fc.json({ maxDepth: 2 }), { maxLength: 30 }).map((values) => `[${values.join(",")}]`),
);

const call = fc.oneof(
  name.map((file) => ["read", { path: `src/${file}.ts` }]),
  name.map((file) => ["exec", { command: `cat ${file}.json` }]),
  fc.constantFrom(
    ["exec", { command: "npm test" }],
    ["exec", { command: "grep -rn x ." }],
    ["web_fetch", { url: "😀".repeat(40) }],
  ),
  fc.tuple(name, output).map(([file, content]) => ["write", { path: `src/${file}.ts`, content }]),
  fc
    .tuple(name, output)
    .map(([file, newText]) => ["edit", { path: `src/${file}.ts`, edits: [{ oldText: "x", newText }] }]),
);

const use = fc.record({
  call,
  output,
  image: fc
    .option(fc.base64String({ minLength: 8 }), { freq: 5 })
    .map((data) => (data?.length % 3 === 0 ? data : null)),
  isError: fc.boolean(),
  marked: fc.boolean(),
});

const step = fc.record({
  uses: fc.array(use, { maxLength: 2 }),
  words: fc.oneof(fc.constant("Done."), output),
  thinks: fc.boolean(),
  signed: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
  prompt: fc.oneof(fc.constantFrom("Go on.", "Now fix alpha.ts please."), output),
  pauseMs: fc.constantFrom(0, 0, 0, 10 * MINUTE),
  restarts: fc.integer({ min: 0, max: 6 }).map((roll) => roll === 0),
});

export const sessions = (fixed = {}) =>
  fc
    .record({
      steps: fc.array(step, { minLength: 8, maxLength: 24, size: "max" }),
      preset: fc.constantFrom("balanced", "aggressive", "classic"),
      rehydrate: fc.boolean(),
      tariff: fc.constantFrom(TARIFF, NO_CACHE, { ...TARIFF, anyPrefix: true }),
      cadence: fc.constantFrom("step", "step", "turn"),
      tokenBudget: fc.constantFrom(undefined, undefined, 3000),
      writeGuard: fc.boolean(),
      model: fc.constantFrom("claude-sonnet-4-6", "claude-opus-5-5"),
      sameIds: fc.boolean(),
    })
    .map((session) => ({ ...session, ...fixed }));

/** Agents poll, so the very same step comes again and again. */
const repeatedStep = step.map((each) => ({
  ...each,
  words: "Done.",
  signed: false,
  uses: [{ call: ["exec", { command: "git status" }], output: source("status", 20), isError: false }],
}));

const HEARTBEAT = "[OpenClaw heartbeat poll]";
const often = fc.integer({ min: 0, max: 3 }).map((roll) => roll === 0);

/** Long enough to be folded several times, with heartbeats, and with hosts that feed the engine its own output. */
export const foldingSessions = (fixed = {}) =>
  fc
    .record({
      session: sessions({ can: { fold: true } }),
      steps: fc.array(fc.tuple(fc.oneof({ weight: 2, arbitrary: step }, repeatedStep), often), {
        minLength: 30,
        maxLength: 60,
        size: "max",
      }),
      preset: fc.constantFrom("balanced", "aggressive"),
      feedsBack: often,
    })
    .map(({ session, steps, ...rest }) => ({
      ...session,
      ...rest,
      steps: steps.map(([each, isHost]) => (isHost ? { ...each, prompt: HEARTBEAT } : each)),
      ...fixed,
    }));

export const isFromUser = ({ role, content }) => role === "user" && content !== HEARTBEAT;

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function addReply(chat, { uses, words, thinks, signed }, { model, sameIds, can }, signature) {
  const idOf = (at) => (sameIds ? "call" : `call_${chat.messages.length}_${at}`);
  const calls = uses.map(({ call: [tool, args] }, at) => ({
    type: "toolCall",
    id: idOf(at),
    name: tool,
    arguments: args,
  }));
  const thinking = thinks
    ? [{ type: "thinking", thinking: `Thought ${chat.messages.length}`, thinkingSignature: signature }]
    : [];
  const said = thinks && words === "Done." ? [] : [{ ...text(words), ...(signed && { textSignature: "signed" }) }];
  chat.add({ role: "assistant", model, content: [...thinking, ...said, ...calls], vendorField: 1 });
  for (const [at, each] of uses.entries()) {
    const block = { ...text(each.output), ...(each.marked && { cache_control: { type: "ephemeral" } }), note: "kept" };
    const image = each.image ? [{ type: "image", data: each.image, mimeType: "image/png" }] : [];
    // A block of an unknown type keeps its step out of any fold.
    const content = [
      block,
      ...image,
      ...(can?.fold && !(each.marked && each.isError) ? [] : [{ type: "future", value: [1] }]),
    ];
    chat.add({
      role: "toolResult",
      toolCallId: calls[at].id,
      toolName: calls[at].name,
      content,
      isError: each.isError,
    });
  }
}

/**
 * Plays a session as a host would, and hands each request to `inspect`. `sign` gives the signature of the thinking that
 * answers a request, and `before` runs ahead of each step.
 */
export async function play(
  session,
  inspect,
  { options = {}, request = {}, sign = () => "sig", before = () => {} } = {},
) {
  const { steps, preset, rehydrate, tariff, cadence, tokenBudget, writeGuard, model, can, feedsBack } = session;
  const world = await setUp({ preset, rehydrate, ...options });
  const { chat } = world;
  let { engine } = world;
  let assembled = { messages: [], length: 0 };
  for (const [index, each] of steps.entries()) {
    before(index);
    if (each.restarts) engine = await world.restart();
    chat.wait(each.pauseMs);
    const last = chat.messages.at(-1);
    if (cadence === "step" || last.role === "user") {
      const history = deepFreeze(structuredClone(cadence === "step" ? chat.messages : chat.messages.slice(0, -1)));
      const prompt = last.role === "user" ? last.content : undefined;
      const given = feedsBack ? [...assembled.messages, ...history.slice(assembled.length)] : history;
      const asked = { messages: given, prompt, tariff, cadence, tokenBudget, writeGuard, model, can, ...request };
      const result = await world.assemble(asked, engine);
      assembled = { messages: result.messages, length: history.length };
      const again = (changes, on = engine) => world.assemble({ ...asked, ...changes }, on);
      await inspect({
        ...world,
        ...result,
        engine,
        history,
        again,
        sent: [...result.messages, ...chat.messages.slice(history.length)],
      });
    }
    addReply(chat, each, session, sign([...assembled.messages, ...chat.messages.slice(assembled.length)]));
    if (each.uses.length === 0) chat.user(each.prompt);
  }
}

const isInserted = (message) => [message.toolCallId, blocksOf(message)[0]?.id].some((id) => id?.startsWith("ccauto"));
export const withoutInserted = (messages) => messages.filter((message) => !isInserted(message));

/** Each string or image that the engine replaced, with what it put there. */
export function replacements(history, messages) {
  const found = [];
  const compare = (was, is, place) => {
    if (was?.type === "image" && is.type === "text") found.push({ ...place, was, stub: is.text });
    else if (typeof was === "string" && was !== is) found.push({ ...place, was, stub: is });
    else if (typeof was === "object" && was !== null)
      for (const key of Object.keys(was)) compare(was[key], is[key], place);
  };
  for (const [index, message] of withoutInserted(messages).entries()) {
    const lasting = (each) => blocksOf(each).filter((block) => block.type !== "thinking");
    for (const [at, block] of lasting(history[index]).entries())
      compare(block, lasting(message)[at], { index, block, role: message.role });
  }
  return found;
}

/** Runs a property on random sessions, and fails if none of them gave it anything to check. */
export async function holds(arbitrary, property, numRuns) {
  let cases = 0;
  await check(arbitrary, (value) => property(value, (count = 1) => (cases += count)), numRuns);
  expect(cases).toBeGreaterThan(10);
}

/** Seeded, so that a failure is the same on every machine. Set FC_SEED to look further. */
const check = (arbitrary, test, numRuns = 40) =>
  fc.assert(fc.asyncProperty(arbitrary, test), {
    seed: Number(process.env.FC_SEED ?? 20260101),
    numRuns,
    endOnFailure: true,
  });
