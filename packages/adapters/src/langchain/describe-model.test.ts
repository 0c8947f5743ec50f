import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { initChatModel } from "langchain";
import { expect, it } from "vitest";
import { describeModel } from "./describe-model.ts";

const claude = { model: "claude-opus-5-5", apiKey: "none" };

it("finds the model behind a binding and behind a name, since its id decides whether thinking is bound", async () => {
  const models = [
    new ChatAnthropic(claude).withRetry(),
    await initChatModel(`anthropic:${claude.model}`, { apiKey: "none" }),
  ];
  for (const model of models) expect(describeModel(model)).toEqual({ model: claude.model, imageResults: true });
});

it("knows that Chat Completions takes no image from a tool", () => {
  expect(describeModel(new ChatOpenAI({ model: "gpt-5", apiKey: "none" }))).toEqual({
    model: "gpt-5",
    imageResults: false,
  });
});
