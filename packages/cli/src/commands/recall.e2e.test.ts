import { join } from "node:path";
import { pointerOf } from "@contextclaw/core";
import { openStore } from "@contextclaw/store";
import { beforeAll, expect, test } from "vitest";
import { builtCommand } from "../testing/built-command.ts";

const { home, run } = builtCommand("recall");

const item = (label, original) => ({ id: pointerOf(original), type: "tool-generic", label, onlyCopy: false, original });
const text = (label, content) => item(label, { kind: "text", text: content });
const log = text("make \x1b[2Jdeploy", "\x1b[31mconnection refused\x1b[0m\r\nretrying, no newline at the end");
const notes = text("notes.md", "the connection pool has ten slots\n");
const secret = text("secret.txt", "since deleted");
const image = item("shot.png", { kind: "image", mimeType: "image/png", data: "iVBORwD/gA==" });

async function save(folder, sessions, purged?) {
  const store = openStore({ storeDir: join(home, folder) });
  for (const [sessionId, items] of Object.entries(sessions)) await store.append(sessionId, { entries: [], items });
  if (purged) await store.purge(purged);
  await store.close();
}

beforeAll(async () => {
  await save(".openclaw/contextclaw/store", { chat: [notes, image] });
  await save(".contextclaw/store", { proxy: [log], gone: [secret] }, "gone");
});

test("an id is found in any store, and comes byte for byte into a pipe", () => {
  expect(run([log.id])).toMatchObject({ status: 0, stdout: log.original.text });
  expect(run([image.id], "", "base64").stdout).toBe(image.original.data);
  expect(JSON.parse(run([notes.id, "--json"]).stdout)).toMatchObject({ sessionId: "chat", label: "notes.md" });
});

test("a search ranks across stores, and prints no control codes", () => {
  const { stdout } = run(["--search", "connection refused"]);
  expect(stdout.match(/cc_\w+/g)).toEqual([log.id, notes.id]);
  expect(stdout).not.toContain("\x1b");
  expect(run(["--search", "refused", "--session", "chat", "--json"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("[]"),
  });
});

test.each([
  [[secret.id], 1, /is not in|purged/],
  [[log.id, "--session", "chat"], 1, /is not in that session/],
  [[log.id, "--session", "typo"], 1, /no session "typo"/],
  [["refused"], 2, /no pointer.*--search/],
  [[], 2, /either an id or --search/],
])("%j fails with its cause", (args, status, cause) => {
  expect(run(args)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
});
