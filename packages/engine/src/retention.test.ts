import { textOf } from "@contextclaw/core";
import { isStub, pointerIn, source, text } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { setUp, setUpUncached } from "./testing/set-up.ts";

const edit = (chat, name) =>
  chat.tool("edit", { path: `src/${name}.ts`, oldText: "a", newText: `b${chat.now}` }, "Edited.");

describe("balanced", () => {
  it("takes a read from whole to outline to pointer", async () => {
    const { chat, view } = await setUpUncached();
    const read = chat.read("cart");
    chat.idle(2);
    expect((await view())[read]).toBe(chat.messages[read]);
    chat.idle(10);
    expect(textOf((await view())[read])).toMatch(/: src\/cart\.ts, 150 lines omitted\]\ncartStep0:1 /);
    chat.idle(30);
    expect(textOf((await view())[read])).toMatch(/: src\/cart\.ts, 150 lines omitted\]$/);
  });

  it("keeps a small result longer than a large one", async () => {
    const { chat, isCold } = await setUpUncached();
    const [small, large] = [chat.read("small", 20), chat.read("large", 900)];
    chat.idle(5);
    expect([await isCold(small), await isCold(large)]).toEqual([false, true]);
  });

  it("keeps a file that is being worked on, over turns too, until the work stops", async () => {
    const { chat, isCold } = await setUpUncached();
    const [worked, other] = [chat.read("cart"), chat.read("other")];
    for (let round = 0; round < 6; round += 1) {
      edit(chat, "cart");
      chat.idle(2);
      chat.nextTurn();
    }
    expect([await isCold(worked), await isCold(other)]).toEqual([false, true]);
    chat.idle(10);
    expect(await isCold(worked)).toBe(true);
  });

  it("keeps a file that the user's new message names", async () => {
    const { chat, isCold } = await setUpUncached();
    const read = chat.read("cart");
    chat.idle(20);
    chat.nextTurn("Now tidy cart.ts");
    expect(await isCold(read)).toBe(false);
  });

  it.each([
    ["outdated", (chat) => chat.tool("read", { path: "src/cart.ts" }, source("changed"))],
    ["outdated", (chat) => chat.tool("write", { path: "src/cart.ts", content: "new" }, "Written.")],
    ["repeated below", (chat) => chat.read("cart")],
  ])("evicts a read at once when it is %s", async (note, later) => {
    const { chat, view } = await setUpUncached();
    const read = chat.read("cart");
    later(chat);
    expect(textOf((await view())[read])).toContain(note);
  });

  it.each([
    ["a part of the file", { path: "src/cart.ts", offset: 5, limit: 100 }, source("part", 100), {}],
    ["a notice that it is unchanged", { path: "src/cart.ts" }, "File unchanged since last read.", {}],
    ["a failure", { path: "src/cart.ts" }, source("error"), { isError: true }],
  ])("does not let %s supersede a read", async (_, args, output, extra) => {
    const { chat, isCold } = await setUpUncached();
    const read = chat.read("cart");
    chat.tool("read", args, output, extra);
    expect(await isCold(read)).toBe(false);
  });

  it("does not let one block of a read supersede another", async () => {
    const { chat, isCold } = await setUpUncached();
    const read = chat.tool("read", { path: "src/cart.ts" }, [text(source("first")), text(source("second"))]);
    chat.idle(1);
    expect(await isCold(read)).toBe(false);
  });

  it("evicts a failure once the same command has passed", async () => {
    const { chat, view } = await setUpUncached({ rules: [{ type: "tool-cmd-output", digestAfter: { calls: 50 } }] });
    const failure = chat.tool("exec", { command: "npm test" }, `${source("log")}\n(Command exited with code 1)`);
    chat.tool("exec", { command: "npm run lint" }, "ok");
    chat.tool("exec", { command: "npm test", workdir: "other" }, "ok");
    chat.tool("exec", { command: "npm test" }, "Command still running (session a, pid 1).");
    expect(isStub((await view())[failure])).toBe(false);
    chat.tool("exec", { command: "npm test" }, "ok");
    expect(textOf((await view())[failure])).toContain("npm test, exit 1, passed since");
  });

  it("keeps a type longer after the model had to recall one", async () => {
    const callsKept = async (recalls) => {
      const { chat, view, isCold } = await setUpUncached();
      const first = chat.read("first");
      chat.idle(12);
      const id = pointerIn((await view())[first]);
      if (recalls) chat.tool("contextclaw_recall", { id }, source("first"));
      const second = chat.read("second");
      let calls = 0;
      for (; !(await isCold(second)); calls += 1) chat.idle(1);
      return calls;
    };
    expect(await callsKept(true)).toBeGreaterThan(await callsKept(false));
  });

  it("lists the file names that would otherwise leave the view, once", async () => {
    const { chat, view } = await setUpUncached();
    const output = (name) => `${source(name)}\nwrote reports/total.csv`;
    const results = ["one", "two"].map((name) =>
      chat.tool("exec", { command: `./${name}` }, `${output(name)}\n${source(name)}`),
    );
    chat.idle(6);
    const messages = await view();
    expect(results.map((index) => textOf(messages[index]).includes("total.csv"))).toEqual([true, false]);
  });

  it("never changes the user's words, a call's arguments or a skill's instructions", async () => {
    const { chat, view } = await setUpUncached();
    chat.nextTurn(source("pasted"));
    chat.tool("write", { path: "a.ts", content: source("written") }, "Written.");
    chat.tool("read", { path: "/home/me/.agents/skills/pdf/SKILL.md" }, source("skill"));
    for (let turn = 0; turn < 40; turn += 1) chat.nextTurn();
    expect(await view({ tokenBudget: 100, writeGuard: true })).toEqual(chat.messages);
  });
});

describe("classic", () => {
  it("ages each type by its own count of turns, with a warm cache too", async () => {
    const { chat, assemble } = await setUp({ preset: "classic" });
    const read = chat.read("cart");
    const generic = chat.tool("custom", {}, source("generic"));
    const reply = chat.reply(["First.", source("middle"), "Last."].join("\n\n"));
    chat.user();
    const coldAt = {};
    for (let turn = 1; turn <= 4; turn += 1) {
      const { messages } = await assemble();
      for (const [name, index] of Object.entries({ read, generic, reply }))
        if (isStub(messages[index])) coldAt[name] ??= turn;
      chat.nextTurn();
    }
    expect(coldAt).toEqual({ read: 1, generic: 2, reply: 3 });
  });

  it("replaces an image once the model has seen it", async () => {
    const { chat, isCold } = await setUpUncached({ preset: "classic" });
    const shot = chat.tool("browser", {}, [{ type: "image", data: "AAAA", mimeType: "image/png" }]);
    expect(await isCold(shot)).toBe(false);
    chat.idle(1);
    expect(await isCold(shot)).toBe(true);
  });
});

describe("aggressive", () => {
  it("evicts bulky arguments as strings in their place, and keeps each tool's latest call whole", async () => {
    const { chat, view } = await setUpUncached({ preset: "aggressive" });
    const calls = ["a", "b"].map(
      (name) => chat.tool("edit", { path: `${name}.ts`, edits: [{ oldText: "x", newText: source(name) }] }, "ok") - 1,
    );
    chat.idle(20);
    const messages = await view({ writeGuard: true });
    expect(messages[calls[0]].content[0].arguments).toEqual({
      path: "a.ts",
      edits: [{ oldText: "x", newText: expect.stringMatching(/^\[contextclaw_recall /) }],
    });
    expect(messages[calls[1]]).toBe(chat.messages[calls[1]]);
  });

  it("leaves the arguments that a schema may constrain", async () => {
    const { chat, view } = await setUpUncached({ preset: "aggressive" });
    const [url, words] = [`https://example.com/${"a-1/".repeat(80)}`, "one (of|two) ".repeat(30)];
    const constrained = { url, input: url, paths: [`/${words}`], pattern: words, mode: words, sha: "a1".repeat(200) };
    const call = chat.tool("send", { ...constrained, body: words, notes: source("notes") }, "ok") - 1;
    chat.tool("send", {}, "ok");
    chat.idle(5);
    const stub = expect.stringMatching(/^\[contextclaw_recall /);
    const sent = (await view({ writeGuard: true, tokenBudget: 1 }))[call].content[0];
    expect(sent.arguments).toEqual({ ...constrained, body: stub, notes: stub });
  });

  it("lets go of the text that an edit replaced long before the text that it put in", async () => {
    const { chat, view } = await setUpUncached({ preset: "aggressive" });
    const call = chat.tool("edit", { path: "a.ts", oldText: source("was"), newText: source("is") }, "ok") - 1;
    edit(chat, "other");
    chat.idle(5);
    expect((await view({ writeGuard: true }))[call].content[0].arguments).toMatchObject({
      oldText: expect.stringContaining("outdated"),
      newText: source("is"),
    });
  });

  it("evicts an old paste, and keeps the request around it", async () => {
    const { chat, view } = await setUpUncached({ preset: "aggressive" });
    const paste = chat.nextTurn([text(`Review this:\n\`\`\`\n${source("pasted")}\n\`\`\`\nNever rename exports.`)]);
    for (let turn = 0; turn < 5; turn += 1) chat.nextTurn();
    expect(textOf((await view())[paste])).toMatch(/omitted\]\nReview this:\n…\nNever rename exports\.$/);
  });
});

describe("overrides and pins", () => {
  it("apply by type, tool and path, the later rule winning", async () => {
    const rules = [
      { tool: "re*", digestAfter: { calls: 1 }, digest: "none" },
      { path: "src/keep*", digestAfter: {} },
    ];
    const { chat, view } = await setUpUncached({ rules });
    const [gone, kept] = [chat.read("cart"), chat.read("keeper")];
    chat.idle(1);
    const messages = await view();
    expect(textOf(messages[gone])).toMatch(/omitted\]$/);
    expect(isStub(messages[kept])).toBe(false);
  });

  it.each([{ tools: ["read"] }, { paths: ["cart.ts"] }])("a pin %j holds even over the budget", async (pins) => {
    const { chat, isCold } = await setUpUncached({ pins });
    const read = chat.read("cart");
    chat.idle(30);
    expect(await isCold(read, { tokenBudget: 10 })).toBe(false);
  });

  it("a pin by id keeps the next copy of that item whole, until it is lifted", async () => {
    const { chat, view, isCold, engine } = await setUpUncached();
    const first = chat.read("cart");
    chat.idle(12);
    const id = pointerIn((await view())[first]);
    await engine.prefer({ sessionId: "s", pin: id });
    const second = chat.read("cart");
    chat.idle(60);
    expect(await isCold(second)).toBe(false);
    await engine.prefer({ sessionId: "s", unpin: id });
    chat.idle(1);
    expect(await isCold(second)).toBe(true);
  });
});
