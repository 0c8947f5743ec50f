import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { expect, it } from "vitest";
import { sessionIdOf } from "./session-id-of.ts";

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
  expect([inTask("a"), inTask("b")]).toEqual(["7|coder", "7|coder"]);
});
