import { textOf } from "@contextclaw/core";
import { expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

const patch = (line) => `*** Begin Patch\n*** Update File: a.ts\n@@\n${line}\n*** End Patch`;

it.each([
  ["a patch that adds a stub", false, "apply_patch", (stub) => ({ input: patch(`+${stub}`) })],
  ["a here-document", false, "exec", (stub) => ({ command: `cat > a.ts <<'E'\n${stub}\nE` })],
  [
    "a write in Code Mode",
    false,
    "exec",
    (stub) => ({ code: `await read({ path: "b" }); await write({ path: "a", content: \`${stub}\` })` }),
  ],
  [
    "a write through Tool Search",
    false,
    "tool_call",
    (stub) => ({ id: "write_file", args: { path: "a", content: `x ${stub}` } }),
  ],
  ["a script that writes", false, "exec", (stub) => ({ command: `python3 -c 'open("a", "w").write("${stub}")'` })],
  ["an edit in place", false, "exec", (stub) => ({ command: `sed -E -i 's/a/${stub}/' a.ts` })],
  ["an unknown tool that takes a file", false, "put_contents", (stub) => ({ path: "a", content: `x ${stub}` })],
  ["a stub as any tool's argument", false, "send_mail", (stub) => ({ body: stub })],
  ["a patch that removes a stub", true, "apply_patch", (stub) => ({ input: patch(`-${stub}`) })],
  ["an edit that removes a stub", true, "edit", (stub) => ({ path: "a", oldText: stub, newText: "real" })],
  ["a search for a stub", true, "exec", (stub) => ({ command: `grep -rF '${stub}' . 2>/dev/null` })],
  ["a note that names a pointer", true, "write", (stub) => ({ path: "a", content: `See ${/cc_\w+/.exec(stub)}` })],
  [
    "an example of a stub",
    true,
    "write",
    (stub) => ({ path: "a", content: stub.replace(/cc_\w+/, "cc_0123456789ab") }),
  ],
])("%s is allowed: %s", async (_, allowed, name, args) => {
  const { chat, assemble, engine } = await setUp({ preset: "classic" });
  const read = chat.read("cart");
  chat.nextTurn();
  const [header] = textOf((await assemble()).messages[read]).split("\n");
  expect((await engine.guardWrite({ sessionId: "s", call: { name, arguments: args(header) } })).allowed).toBe(allowed);
});
