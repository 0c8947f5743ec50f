import { ChatAnthropic } from "@langchain/anthropic";
import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import { initChatModel } from "langchain";
import { expect, it } from "vitest";
import { describeModel, sessionIdOf } from "./read-call.ts";

const claude = { model: "claude-opus-5-5", apiKey: "none" };

it("finds the model behind a binding and behind a name, since its id decides whether thinking is bound", async () => {
  const models = [
    new ChatAnthropic(claude).withRetry(),
    await initChatModel(`anthropic:${claude.model}`, { apiKey: "none" }),
  ];
  for (const model of models) expect(describeModel(model)).toMatchObject({ model: claude.model, imageResults: true });
});

it("knows that Chat Completions takes no image from a tool", () => {
  expect(describeModel(new ChatOpenAI({ model: "gpt-5", apiKey: "none" }))).toMatchObject({
    model: "gpt-5",
    imageResults: false,
  });
});

const human = (id) => new HumanMessage({ id, content: "Go." });

it("does not join threadless conversations that open with the same prompt and examples", () => {
  const opening = [new SystemMessage({ id: "s", content: "Be brief." }), human("example"), new AIMessage("Yes.")];
  const reply = new AIMessage({ content: "Done.", response_metadata: { model: "m" } });
  const session = sessionIdOf({}, [...opening, human("ann")]);
  expect(sessionIdOf({}, [...opening, human("bob")])).not.toBe(session);
  expect(sessionIdOf({}, [...opening, human("ann"), reply, human("later")])).toBe(session);
});

it("keeps a subgraph's session from turn to turn", () => {
  const inTask = (task) => sessionIdOf({ thread_id: 7, checkpoint_ns: `coder:${task}|model_request:${task}` }, []);
  expect([inTask("a"), inTask("b")]).toMatchObject(["7|coder", "7|coder"]);
});
