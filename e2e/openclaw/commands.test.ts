import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { type Chat, openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { evictNotes } from "./testing/wire.ts";

const host = await useHost();

/** The `contextclaw` command, in a process of its own. */
async function contextclaw(...args: string[]): Promise<string> {
  const env = { HOME: join(host.root, "home"), OPENCLAW_STATE_DIR: host.stateDir };
  return (await promisify(execFile)(process.execPath, [join(ROOT, "dist/cli.js"), ...args], { env })).stdout;
}

describe("beside the running gateway", () => {
  let chat: Chat;
  let evicted: Awaited<ReturnType<typeof evictNotes>>;
  beforeAll(async () => {
    chat = openChat(host);
    evicted = await evictNotes(host, chat);
  });

  it("recall prints an original, and finds it by its text, while a turn runs", async () => {
    const [original, hits, { reply }] = await Promise.all([
      contextclaw("recall", evicted.id),
      contextclaw("recall", "--search", evicted.notes.middle, "--json"),
      chat.say("Still there?", "Yes."),
    ]);
    expect(original).toBe(evicted.original);
    expect(JSON.parse(hits).hits[0]).toMatchObject({ id: evicted.id, sessionId: await chat.sessionId() });
    expect(reply).toBe("Yes.");
  });

  it("status and doctor work from the plugin alone, and doctor on its own too", async () => {
    const [status, hosted, own] = await Promise.all([
      host.cli("contextclaw", "status"),
      host.cli("contextclaw", "doctor", "--json"),
      contextclaw("doctor", "--json"),
    ]);
    expect(status).toMatchObject({ code: 0, stdout: expect.stringContaining(chat.key) });
    expect(status.stdout).toMatch(/Cold +tool-file-read/);
    expect(hosted.code, hosted.stdout + hosted.stderr).toBe(0);
    for (const { findings } of [JSON.parse(own), JSON.parse(hosted.stdout)]) {
      expect(findings.filter(({ level }) => level !== "ok")).toEqual([]);
      expect(findings.map(({ message }) => message).join("\n")).toMatch(/OpenClaw 2026\..*is whole.*last assembled/s);
    }
  });
});
