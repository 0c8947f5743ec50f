import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { type Chat, openChat } from "./testing/chat.ts";
import { useHost } from "./testing/host.ts";
import { call, evictNotes, writeNotes } from "./testing/wire.ts";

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
    expect(hosted.code).toBe(0);
    for (const { findings } of [JSON.parse(own), JSON.parse(hosted.stdout)]) {
      expect(findings.filter(({ level }) => level !== "ok")).toEqual([]);
      expect(findings.map(({ message }) => message).join("\n")).toMatch(/OpenClaw 2026\..*is whole.*last assembled/s);
    }
  });
});

describe("the size gate", () => {
  afterAll(() => host.configurePlugin({ gate: null }));

  async function read(...reads: Record<string, unknown>[]): Promise<string[]> {
    const calls = reads.flatMap((args) => call("read", args).calls);
    return (await openChat(host).say("Read.", [{ calls }, "Done."])).last.results;
  }

  it("under enforce refuses only the large whole-file read", async () => {
    const [large, small] = [writeNotes(host, 120), writeNotes(host, 100)];
    await host.configurePlugin({ gate: { mode: "enforce", lines: 100 } });
    const [refused, ranged, whole] = await read(
      { path: large.path },
      { path: large.path, offset: 55, limit: 10 },
      { path: small.path },
    );
    expect(refused).toMatch(/has 120 lines.*offset and limit/);
    expect(refused).not.toContain(large.middle);
    expect(ranged).toContain(large.middle);
    expect(whole).toContain(small.text);
  });

  it("under observe lets it through, and says so in the log", async () => {
    const large = writeNotes(host, 120);
    await host.configurePlugin({ gate: { mode: "observe", lines: 100 } });
    expect((await read({ path: large.path }))[0]).toContain(large.text);
    expect(host.log()).toContain(`${large.path} has 120 lines`);
  });
});
