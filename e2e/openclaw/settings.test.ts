/** Each setting has its effect in the host. They are set in groups, since each change reloads the plugin. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import { storeStats } from "@contextclaw/store";
import { startValkey } from "@contextclaw/store/testing/valkey-server";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { dumpStore } from "./testing/disk.ts";
import { PATIENCE, useHost } from "./testing/host.ts";
import { call, type Notes, printing, recall, writeNotes } from "./testing/wire.ts";

const host = await useHost();
const GATE_LINES = 250;
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const repeated = Array<string>(200).fill("waiting for the queue to drain");

const read = ({ path }: Notes, range = {}) => ({ name: "read", arguments: { path, ...range } });
const useTools = async (chat: Chat, ...calls: ReturnType<typeof read>[]) =>
  (await chat.say("Look.", [{ calls }, "Done."])).last.results;

async function talkOn(chat: Chat) {
  await chat.say("Go on.");
  return (await chat.say("And on.")).first;
}

let inForce = {};

/** Replaces the settings of the last group, in one reload. */
async function useSettings(settings: object): Promise<void> {
  await host.configurePlugin({ ...Object.fromEntries(Object.keys(inForce).map((key) => [key, null])), ...settings });
  inForce = settings;
}

afterAll(() => useSettings({}));

describe("`classic` on Valkey, with a pin, a rule, no compression and the gate", () => {
  const [pinned, ruled] = [writeNotes(host), writeNotes(host)];
  let server: Awaited<ReturnType<typeof startValkey>>;
  beforeAll(async () => {
    server = await startValkey();
    await useSettings({
      preset: "classic",
      store: server.url,
      pins: { paths: [pinned.path], tools: [], ids: [] },
      rules: [{ path: ruled.path, digestAfter: { turns: 50 } }],
      compression: "off",
      gate: { mode: "enforce", lines: GATE_LINES },
    });
  });
  afterAll(() => server.stop());

  it("evicts a small read at once, to the server, and spares the pinned and the ruled file", async () => {
    const chat = openChat(host);
    const small = writeNotes(host, 60);
    await useTools(chat, read(small), read(pinned), read(ruled));
    const [stub, ...kept] = (await talkOn(chat)).results;
    expect(stub).not.toContain(small.middle);
    expect(kept).toEqual([pinned.text, ruled.text]);
    expect(await recall(chat, { id: pointersIn(stub)[0] })).toBe(small.text);
    expect(await storeStats({ store: server.url })).toMatchObject({ originals: 1 });
    expect(await dumpStore(host)).not.toHaveProperty(await chat.sessionId());
  });

  it("looks inside a call through Tool Search, and gives an evicted image back as an image", async () => {
    const chat = openChat(host);
    mkdirSync(join(host.workspace, "memory"), { recursive: true });
    writeFileSync(join(host.workspace, "memory/ledger.md"), writeNotes(host, 100).text);
    writeFileSync(join(host.workspace, "pixel.png"), PIXEL, "base64");
    const search = { name: "tool_call", arguments: { id: "memory_get", args: { path: "memory/ledger.md" } } };
    await useTools(chat, search, read({ path: "pixel.png" }));
    const hasImage = () => chat.requests.at(-1)?.raw.includes('"type":"image"');
    expect(hasImage()).toBe(true);
    const [memory, image] = (await talkOn(chat)).results;
    expect(memory).toMatch(/^\[contextclaw_recall \w+: memory\/ledger\.md,/);
    expect(hasImage()).toBe(false);
    await recall(chat, { id: pointersIn(image)[0] });
    expect(hasImage()).toBe(true);
  });

  it("leaves a command's output as it came", async () => {
    const [output] = await useTools(openChat(host), ...call("exec", { command: printing(host, repeated) }).calls);
    expect(output).toContain(repeated.join("\n"));
  });

  it("refuses only the large whole-file read", async () => {
    const [large, small] = [writeNotes(host, GATE_LINES + 2), writeNotes(host, GATE_LINES)];
    const calls = [read(large), read(large, { offset: 120, limit: 10 }), read(small)];
    const [refused, ranged, whole] = await useTools(openChat(host), ...calls);
    expect(refused).toMatch(/has 252 lines.*offset and limit/);
    expect(refused).not.toContain(large.middle);
    expect(ranged).toContain(large.middle);
    expect(whole).toContain(small.text);
  });
});

describe("`observe`, with a store folder and limits of its own", () => {
  const limits = { quotaBytes: 1, maxAgeDays: 3 };
  const storeDir = join(host.stateDir, "elsewhere");
  beforeAll(() =>
    useSettings({
      observe: true,
      preset: "classic",
      storeDir: "elsewhere",
      ...limits,
      gate: { mode: "observe", lines: GATE_LINES },
    }),
  );

  it("changes no result, and says what it would have done", async () => {
    const chat = openChat(host);
    const large = writeNotes(host, GATE_LINES + 2);
    const results = await useTools(chat, read(large), ...call("exec", { command: printing(host, repeated) }).calls);
    expect(results).toEqual([large.text, expect.stringContaining(repeated.join("\n"))]);
    expect((await talkOn(chat)).results).toEqual(results);
    const { reply } = await chat.command("/contextclaw status");
    expect(reply).toMatch(/Observing.*Behind pointers: .*1 tool-file-read/s);
    expect(reply).toContain(storeDir);
    expect(host.log()).toContain(`${large.path} has 252 lines`);
  });

  it("applies the limits in the background", async () => {
    await expect.poll(host.log, PATIENCE).toMatch(/ContextClaw: .*over its quota of 1\b/);
    expect(await storeStats({ storeDir })).toMatchObject(limits);
  });
});
