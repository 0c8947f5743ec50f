import { textOf } from "@contextclaw/core";
import { pointerIn, source, text } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

async function withColdFile(options = { rehydrate: true }) {
  const world = await setUp(options);
  const read = world.chat.read("cart", 400);
  world.chat.tool(
    "exec",
    { command: "npm test" },
    `${source("log")}\nTypeError: total is not a function\n${source("rest")}`,
  );
  world.chat.idle(12);
  world.chat.wait();
  return { ...world, id: pointerIn((await world.assemble()).messages[read]) };
}

describe("a prompt that refers to something cold", () => {
  it.each([
    ["its path", () => "What does cartStep200 in src/cart.ts do?", "201: export function cartStep200"],
    ["its error text", () => "I still get TypeError: total is not a function.", "151: TypeError: total"],
    ["its id", (id) => `Show ${id} again`, "1: export function cartStep0"],
  ])("by %s brings a bounded, marked excerpt to the end, where it then stays", async (_, prompt, line) => {
    const { chat, assemble, id, restart } = await withColdFile();
    chat.nextTurn(prompt(id));
    const { messages, report } = await assemble();
    expect(messages.slice(-3).map(({ role }) => role)).toEqual(["user", "assistant", "toolResult"]);
    expect(textOf(messages.at(-1))).toMatch(/^\[contextclaw: earlier snapshot of /);
    expect(textOf(messages.at(-1))).toContain(`\n${line}`);
    expect(textOf(messages.at(-1)).length).toBeLessThan(2700);
    expect(report.rehydrated).toHaveLength(1);

    chat.idle(1);
    expect((await assemble({}, await restart({ rehydrate: false }))).messages.slice(0, messages.length)).toEqual(
      messages,
    );
  });

  it("goes before the user's message where the model signs its thinking", async () => {
    const { chat, assemble } = await withColdFile();
    chat.reply("", { content: [{ type: "thinking", thinking: "hm", thinkingSignature: "s" }, text("Done.")] });
    chat.user("Open cart.ts");
    expect((await assemble()).messages.slice(-3).map(({ role }) => role)).toEqual(["assistant", "toolResult", "user"]);
  });

  it.each([
    [{ rehydrate: true }, "Thanks, that is all."],
    [{}, "Open cart.ts"],
  ])("brings nothing with %j for %j", async (options, prompt) => {
    const { chat, assemble } = await withColdFile(options);
    chat.nextTurn(prompt);
    expect((await assemble()).messages).toHaveLength(chat.messages.length);
  });
});

describe("a failed edit", () => {
  const failure = {
    role: "toolResult",
    toolCallId: "e",
    toolName: "edit",
    content: [text("Text not found.")],
    isError: true,
  };
  const editOf = (path) => ({
    type: "toolCall",
    id: "e",
    name: "edit",
    arguments: { path, edits: [{ oldText: "export function cartStep300(input) {\n  wrong" }] },
  });

  it("of a cold file gains the place that it aimed at, once", async () => {
    const { engine } = await withColdFile();
    const admitted = await engine.admit({ sessionId: "s", call: editOf("src/cart.ts"), result: failure });
    expect(textOf(admitted)).toMatch(
      /^Text not found\.\n\[contextclaw: earlier snapshot.*\n301: export function cartStep300/s,
    );
    expect(await engine.admit({ sessionId: "s", call: editOf("src/cart.ts"), result: admitted })).toBe(admitted);
  });

  it("of another file stays as it is", async () => {
    const { engine } = await withColdFile();
    expect(await engine.admit({ sessionId: "s", call: editOf("src/other.ts"), result: failure })).toBe(failure);
  });
});
