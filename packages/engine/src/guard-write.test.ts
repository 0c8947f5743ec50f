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
  ["an edit tool named after searching", false, "search_replace", (stub) => ({ file: "a", replace: `x ${stub}` })],
  ["an MCP tool with a list of files", false, "mcp__git__push", (stub) => ({ files: [{ content: `x ${stub}` }] })],
  ["an MCP tool that writes no file", false, "mcp__wiki__create_page", (stub) => ({ body: `x ${stub}` })],
  ["a tool that saves a search", false, "save_search", (stub) => ({ note: `x ${stub}` })],
  ["a tool of a server that is named for agents", false, "mcp__agentpost__send", (stub) => ({ text: `x ${stub}` })],
  ["a tool that saves a skill", false, "skill_manage", (stub) => ({ content: `x ${stub}` })],
  ["a tool with search inside a word", false, "research_note", (stub) => ({ text: `x ${stub}` })],
  ["an edit that looks like a patch", false, "Edit", (stub) => ({ file_path: "a", new_string: `*** A\n- ${stub}` })],
  ["a tool that a script picks", false, "exec", (stub) => ({ code: `await ls({}); await tools[name]("x ${stub}")` })],
  ["a running program's input", false, "write_stdin", (stub) => ({ chars: `x ${stub}` })],
  ["a commit message", false, "Bash", (stub) => ({ command: `git commit -m 'x ${stub}'` })],
  [
    "an argument that is nested thousands deep",
    false,
    "put",
    (stub) => ({ page: JSON.parse(`${"[".repeat(9000)}${JSON.stringify(`x ${stub}`)}${"]".repeat(9000)}`) }),
  ],
  [
    "a patch in Codex's script",
    false,
    "exec",
    (stub) => ({ input: `await tools.apply_patch(\`${patch(`+${stub}`)}\`)` }),
  ],
  [
    "an MCP call in a script that works out its text",
    false,
    "exec",
    (stub) => ({ code: `const lines = ["${stub}"]; await MCP.wiki.save({ body: lines.join("") });` }),
  ],
  [
    "a script that removes a stub",
    true,
    "exec",
    (stub) => ({ code: `await edit(${JSON.stringify({ path: "a", oldText: stub, newText: "b" })})` }),
  ],
  [
    "a script that searches for one",
    true,
    "exec",
    (stub) => ({ code: `return exec({ command: "rg -F '${stub}' | head" })` }),
  ],
  [
    "a search and replace that removes one",
    true,
    "search_replace",
    (stub) => ({ file: "a", search: stub, replace: "b" }),
  ],
  ["a word to a sub-agent about one", true, "Task", (stub) => ({ prompt: `Look behind ${stub}` })],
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
