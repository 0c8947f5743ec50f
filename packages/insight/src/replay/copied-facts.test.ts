import { expect, test } from "vitest";
import { copiedFacts } from "./copied-facts.ts";
import { exchange } from "./testing/conversation.ts";

const LINE = "const total = price * quantity;";
const NEW = "const total = round(price * quantity);";

test.each([
  ["OpenClaw's edit", { path: "src/cart.ts", edits: [{ oldText: `  ${LINE}\n}`, newText: NEW }] }, ["cart.ts", LINE]],
  ["Claude Code's edit", { file_path: "/a/cart.test.ts", old_string: LINE, new_string: NEW }, ["cart.test.ts", LINE]],
  ["a patch", { input: `*** Begin Patch\n@@\n-${LINE}\n+${NEW}\n` }, [LINE]],
  ["a command", { command: "git diff 4be1f09..HEAD -- 'docs/setup.md'" }, ["4be1f09", "setup.md"]],
  ["a command as a list", { cmd: ["cat", "notes.txt"] }, ["notes.txt"]],
  ["new content", { content: `${LINE} see other.ts` }, []],
])("%s", (_, args, facts) => {
  expect(copiedFacts(exchange("tool", args, "")[0])).toEqual(facts);
});
