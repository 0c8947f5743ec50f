import { pointersIn, textOf } from "@contextclaw/core";
import { MINUTE, text } from "@contextclaw/core/testing/conversation";
import { describe, expect, it } from "vitest";
import { flakyStore, setUp } from "./testing/set-up.ts";

const RULE = "Always give prices in euros.";
const FARE = "The fare is 1234 cents.";
const filler = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `Paragraph ${at} about ${name} says little of interest to anyone.`).join(
    "\n",
  );

/** A chat as OpenClaw runs it: the engine is asked once for each turn, after a pause that empties the cache. */
async function assistant(options = {}) {
  const world = await setUp(options);
  const { chat } = world;
  chat.reply("Certainly.");
  async function ask(prompt, answer = () => chat.reply(filler(prompt.length, 6))) {
    chat.wait(30 * MINUTE);
    const { messages } = await world.assemble({ prompt, cadence: "turn", can: { fold: true, skipIdle: true } });
    chat.user(prompt);
    answer();
    return JSON.stringify(messages);
  }
  const lookUp = (town) =>
    ask(`When does the ferry to ${town} go?`, () => {
      const page = `Ferry to ${town}\n${filler(town, 60)}\n${FARE} ${town}\n${filler("bicycles", 60)}`;
      chat.tool("web_fetch", { url: `https://example.org/${town}` }, page);
      chat.reply("At noon.");
    });
  async function talk(turns) {
    for (let turn = 0; turn < turns; turn++) await ask(`Some other matter, number ${chat.messages.length}.`);
  }
  const brief = (request = {}) =>
    world.engine.brief({ sessionId: "s", messages: chat.messages, tokens: 1500, ...request });
  return { ...world, ask, lookUp, talk, brief };
}

describe("what the user is talking about", () => {
  it("stays through two follow-ups, and leaves when they have moved on", async () => {
    const { ask, lookUp, talk } = await assistant();
    await lookUp("Texel");
    expect(await ask("And how much is it?")).toContain(FARE);
    expect(await ask("Are you sure?")).toContain(FARE);
    await talk(3);
    expect(await ask("Good night.")).not.toContain(FARE);
  });

  it.each([
    [true, "What was the fare to Texel again?", true],
    [true, "What is the fare of a taxi in town, and could you order one for tomorrow morning at seven sharp?", false],
    [true, "When does the ferry to Texel go?", false],
    [false, "What was the fare to Texel again?", false],
  ])("with resurface %s, %j brings it back: %s", async (resurface, prompt, isBack) => {
    const { ask, lookUp, talk } = await assistant({ resurface });
    for (const town of ["Texel", "Borkum"]) await lookUp(town);
    await talk(20);
    const sent = await ask(prompt);
    expect([sent.includes(`${FARE} Texel`), sent.includes(`${FARE} Borkum`)]).toEqual([isBack, false]);
  });

  it.each([
    ["lease.md", true],
    ["src/lease.ts", false],
  ])("includes the file %s through a follow-up: %s", async (path, stays) => {
    const { ask, chat, talk } = await assistant();
    await ask(`Sum up ${path}.`, () => {
      chat.tool("read", { path }, `${filler("rent", 60)}\n${FARE}\n${filler("pets", 60)}`);
      chat.reply("It is a lease.");
    });
    expect((await ask("How much?")).includes(FARE)).toBe(stays);
    await talk(1);
    expect(await ask("Good night.")).not.toContain(FARE);
  });

  it.each([
    ['web_fetch({ url: "https://example.org" })', true],
    ['exec({ command: "make" })', false],
  ])("includes a script that lists files and calls %s: %s", async (call, stays) => {
    const { ask, chat } = await assistant();
    await ask("Have a look.", () => {
      const code = `return [await ls({}), await ${call}]`;
      chat.tool("exec", { code }, `${filler("rent", 60)}\n${FARE}\n${filler("pets", 60)}`);
      chat.reply("Done.");
    });
    expect((await ask("How much?")).includes(FARE)).toBe(stays);
  });

  it("includes what the last heartbeats told them of, and not all since they last wrote", async () => {
    const { ask, chat } = await assistant();
    for (let day = 0; day < 8; day++)
      await ask("[OpenClaw heartbeat poll]", () => {
        chat.tool(
          "web_fetch",
          { url: `https://example.org/${day}` },
          `${filler(day, 60)}\n${FARE} ${day}\n${filler("x", 60)}`,
        );
        chat.reply("The fare has changed.");
      });
    const sent = await ask("By how much?");
    expect([sent.includes(`${FARE} 0`), sent.includes(`${FARE} 7`)]).toEqual([false, true]);
  });

  it("includes a list to choose from, past some asides", async () => {
    const { ask, chat, talk } = await assistant();
    const list = ["Mill", "Lighthouse", "Barn"].map(
      (name, at) => `${at + 1}. ${filler(name, 4)} Table at the ${name}.`,
    );
    await ask("Find me dinner.", () => chat.reply(`${list.join("\n")}\nWhich one?`));
    await talk(5);
    expect(await ask("The second.")).toContain("Table at the Lighthouse.");
  });

  it("does not include the context that the host added to an earlier turn", async () => {
    const { ask, chat } = await assistant();
    const content = [text(filler("the channel", 60))];
    await ask("Hello.", () => {
      chat.add({ role: "custom", customType: "openclaw.runtime-context", content });
      chat.reply();
    });
    expect(await ask("And now?")).not.toContain("Paragraph 30 about the channel");
  });
});

it("idle heartbeats leave the view only for a caller that can leave them out", async () => {
  const { chat, assemble } = await assistant();
  const before = [...chat.messages];
  chat.user("[OpenClaw heartbeat poll]");
  chat.reply("NO_REPLY");
  expect((await assemble({ cadence: "turn", can: { skipIdle: true } })).messages).toEqual(before);
  expect((await assemble({ cadence: "turn" })).messages).toEqual(chat.messages);
});

describe("a brief", () => {
  it("is the whole conversation while that fits", async () => {
    const { chat, brief } = await assistant();
    expect((await brief()).messages).toEqual(chat.messages);
  });

  it("keeps its size, the user's old rule and their last words, and what it leaves out can be found", async () => {
    const { ask, lookUp, talk, brief, engine } = await assistant();
    await ask(RULE);
    await talk(120);
    await lookUp("Texel");
    const { messages, estimatedTokens } = await brief();
    const said = messages.map(textOf).join("\n");
    expect(estimatedTokens).toBeLessThanOrEqual(1500);
    expect(said.length).toBeLessThan(1500 * 5);
    for (const words of [RULE, "When does the ferry to Texel go?", "At noon."]) expect(said).toContain(words);
    expect(said).not.toContain(FARE);
    const { content } = await engine.answerRecall({ sessionId: "s", arguments: { query: "fare cents" } });
    expect(content[0].text).toContain(FARE);
  });

  const shownIn = async (brief, request) => JSON.stringify((await brief(request)).messages);

  it("keeps a rule behind chatter in the same words, and behind a long request that sets another", async () => {
    const { ask, talk, brief } = await assistant();
    await ask(RULE);
    await ask(`${filler("the house", 20)} Let me know when the boiler is fixed. ${filler("the garden", 20)}`);
    for (let turn = 0; turn < 30; turn++) await ask(`Never mind. Do you remember film ${turn}? Tell me about it.`);
    await talk(30);
    for (const words of [RULE, "when the boiler is fixed"]) expect(await shownIn(brief)).toContain(words);
  });

  it("says so if there are more rules than it holds", async () => {
    const { ask, brief } = await assistant();
    for (let turn = 0; turn < 60; turn++) await ask(`Always water plant ${turn} first.`);
    expect(await shownIn(brief)).toMatch(/lacks \d+ older requests that may set a rule/);
  });

  it("has the user's answer to a question tool, and what is pinned", async () => {
    const { ask, chat, talk, brief } = await assistant({ pins: { paths: ["rota.txt"] } });
    await ask("Set up my alerts.", () => {
      chat.tool("read", { path: "rota.txt" }, `${filler("shifts", 40)}\nAda has Monday.\n${filler("leave", 40)}`);
      chat.tool("ask_user", { question: "When?" }, "Never at night.");
      chat.reply("Done.");
    });
    await talk(60);
    for (const words of ["Never at night.", "Ada has Monday."]) expect(await shownIn(brief)).toContain(words);
  });

  it("has the last answer and the last alert, however many heartbeats have kept notes since", async () => {
    const { ask, chat, lookUp, brief } = await assistant();
    await lookUp("Texel");
    for (let beat = 0; beat < 40; beat++)
      await ask("[OpenClaw heartbeat poll]", () => {
        if (beat === 3) chat.tool("message", { text: "The ferry is late." }, "Sent.");
        chat.tool("write", { path: "state.json", content: `{"checked":${beat}}` }, "Written.");
        chat.reply("NO_REPLY");
      });
    for (const words of ["At noon.", "The ferry is late."]) expect(await shownIn(brief)).toContain(words);
  });

  it("without recall, gives the user's words most of the room, and counts those that find none", async () => {
    const { talk, brief } = await assistant();
    await talk(100);
    const leftOut = async (tokens, canRecall) => (await brief({ tokens, canRecall })).requestsLeftOut;
    expect(await leftOut(5000, false)).toBe(0);
    expect(await leftOut(5000, true)).toBeGreaterThan(0);
    expect(await leftOut(1000, false)).toBeGreaterThan(0);
  });

  it("changes nothing in the chat's own view", async () => {
    const { lookUp, brief, assemble } = await assistant();
    await lookUp("Texel");
    const { messages } = await assemble({ cadence: "turn" });
    await brief();
    expect((await assemble({ cadence: "turn" })).messages).toEqual(messages);
  });

  it("has no pointer for a model that could not redeem one", async () => {
    const { ask, lookUp, brief } = await assistant();
    await lookUp("Texel");
    await ask(filler("a long paste", 200));
    expect(pointersIn(JSON.stringify((await brief()).messages))).not.toEqual([]);
    expect(pointersIn(JSON.stringify((await brief({ canRecall: false })).messages))).toEqual([]);
  });

  it("is refused if what it leaves out cannot be stored", async () => {
    const { store, failing } = flakyStore();
    const { lookUp, brief } = await assistant({ store });
    await lookUp("Texel");
    failing.add("append");
    await expect(brief()).rejects.toThrow("The disk is full.");
  });

  it("is refused with a size that is no number of tokens", async () => {
    await expect((await assistant()).brief({ tokens: -1 })).rejects.toMatchObject({ code: "INVALID_INPUT" });
  });
});
