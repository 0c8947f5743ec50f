import { describe, expect, it } from "vitest";
import { describeHistory } from "./history/describe-history.ts";
import { Conversation, text } from "./testing/conversation.ts";
import { describeCall } from "./tools/describe-call.ts";

const TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1\nValueError: no';

function typeOf(name, args, output = "some text", extra = {}) {
  const chat = new Conversation();
  chat.tool(name, args, output, extra);
  return describeHistory(chat).at(-1).type;
}

describe("classification", () => {
  it.each([
    ["tool-file-read", "read", { path: "a.ts" }],
    ["tool-file-read", "Read", { file_path: "/repo/a.go" }],
    ["tool-file-read", "mcp__files__read_file", { path: "a.md" }],
    ["tool-file-read", "exec_command", { cmd: "nl -ba a.go | sed -n '1,80p'" }],
    ["tool-file-read", "shell", { command: ["bash", "-lc", "cat a.rs"] }],
    ["tool-cmd-output", "exec", { command: "make | tail -5" }],
    ["tool-cmd-output", "process", { action: "poll" }],
    ["tool-search-result", "exec", { command: "cd app && rg todo | head" }],
    ["tool-search-result", "web_search", { query: "x" }],
    ["config-dump", "read", { path: "app/.env.local" }],
    ["config-dump", "bash", { command: "git config --list" }],
    ["config-dump", "gateway", { action: "config.get" }],
    ["json-schema", "read", { path: "user.schema.json" }],
    ["json-schema", "tool_search", { query: "memory" }],
    ["tool-generic", "web_fetch", { url: "https://example.com" }],
    ["tool-search-result", "tool_call", { id: "memory_search", args: { query: "x" } }],
    ["tool-file-read", "exec", { title: "t", code: 'return await read({ path: "src/a.ts" });' }],
    [
      "tool-search-result",
      "exec",
      { title: "t", code: "const r = await exec({ command: 'grep -rn x .' }); return r;" },
    ],
    ["tool-file-read", "exec", { code: "await write({ path: 'b' }); return await read({ path: 'a' });" }],
    ["tool-cmd-output", "exec", { code: "return [await read({ path: 'a' }), await exec({ command: 'make' })];" }],
    ["tool-cmd-output", "exec", { code: "for (const part of parts) text(await exec({ command: part }));" }],
    ["tool-search-result", "exec", { input: "text(await tools.exec_command({ cmd: 'rg todo' }))" }],
    ["tool-generic", "exec", { code: "return await MCP.shop.listOrders({ open: true });" }],
  ])("is %s for %s %j", (type, name, args) => {
    expect(typeOf(name, args)).toBe(type);
  });

  it("takes a source file for a file read, whatever it mentions", () => {
    expect(typeOf("read", { path: "a.py" }, `${TRACE}\nlogo.png {"$schema": 1}`)).toBe("tool-file-read");
  });

  it("asks the text where the tool says nothing", () => {
    expect(typeOf("custom", {}, TRACE)).toBe("error-trace");
    expect(typeOf("custom", {}, '{"$schema": "x", "type": "object"}')).toBe("json-schema");
    expect(typeOf("exec", { command: "python a.py" }, `${TRACE}\n\n(Command exited with code 1)`)).toBe("error-trace");
    expect(typeOf("read", { path: "a.ts" }, "ENOENT", { isError: true })).toBe("error-trace");
  });

  it("goes by role for everything else, and by block for an image", () => {
    const image = { type: "image", data: "AAAA", mimeType: "image/png" };
    const messages = [
      { role: "system", content: "Rules" },
      { role: "user", content: [text("Look"), image] },
      { role: "assistant", content: [text("Seen")] },
    ];
    expect(describeHistory({ messages }).map(({ type }) => type)).toEqual([
      "system-prompt",
      "user-message",
      "image-media",
      "assistant-reply",
    ]);
  });

  it("pairs results with calls in order when ids repeat", () => {
    const call = (name, args) => ({ type: "toolCall", id: "same", name, arguments: args });
    const result = { role: "toolResult", toolCallId: "same", content: [text("x")] };
    const messages = [
      { role: "assistant", content: [call("read", { path: "a.ts" }), call("grep", { pattern: "x" })] },
      result,
      { ...result },
    ];
    expect(
      describeHistory({ messages })
        .slice(-2)
        .map(({ label }) => label),
    ).toEqual(["read a.ts", "grep x"]);
  });

  it("does not take Code Mode's exec for a shell", () => {
    expect(describeCall({ name: "exec", arguments: { code: "return 1 + 1" } }).kind).toBe("other");
  });
});
