import { createEngine } from "@contextclaw/engine";
import { tidyStore } from "@contextclaw/store";
import { DAY, tempDir } from "@contextclaw/store/testing/samples";
import { startValkey } from "@contextclaw/store/testing/valkey-server";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { conversation, originalsOf, pointersOf } from "./conversation.ts";

let server: Awaited<ReturnType<typeof startValkey>>;
beforeAll(async () => {
  server = await startValkey();
}, 300_000);
afterAll(() => server?.stop());

async function worker(options) {
  const engine = await createEngine({ preset: "classic", onWarning() {}, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

const send = (engine, turns) => engine.assemble({ sessionId: "s", messages: conversation("s", turns) });

async function expectRecallable(engine, messages) {
  const ids = pointersOf(messages);
  expect(ids.length).toBeGreaterThan(0);
  for (const id of ids) expect((await engine.recall({ sessionId: "s", id })).text).toBe(originalsOf("s", 12).get(id));
}

const redis = () => ({ store: `${server.url}?prefix=${crypto.randomUUID()}` });

describe.each([
  ["LevelDB", () => ({ storeDir: tempDir() })],
  ["Redis", redis],
])("two workers on %s", (_, newAddress) => {
  it("send, taking turns, what one alone would send", async () => {
    const address = newAddress();
    const [workers, alone] = [[await worker(address), await worker(address)], await worker({ store: "memory" })];
    for (let turn = 1; turn <= 10; turn++) {
      const { messages } = await send(workers[turn % 2], turn);
      expect(JSON.stringify(messages)).toBe(JSON.stringify((await send(alone, turn)).messages));
      if (turn === 10) await expectRecallable(workers[1], messages);
    }
  });

  it("agree when they assemble one session at once, though their settings differ", async () => {
    const address = newAddress();
    const rules = [{ type: "tool-file-read", digest: "tail" }];
    const workers = [await worker(address), await worker({ ...address, rules })];
    const apart = await Promise.all(
      [{}, { rules }].map(async (own) => send(await worker({ store: "memory", ...own }), 6)),
    );
    expect(apart[0].messages).not.toEqual(apart[1].messages);
    for (const turns of [6, 8, 10]) {
      const [first, second] = await Promise.all(workers.map((engine) => send(engine, turns)));
      expect(second.messages).toEqual(first.messages);
      await expectRecallable(workers[0], first.messages);
    }
  });

  it("send the same bytes after the idle session was collected, and save its originals again", async () => {
    const address = newAddress();
    const first = await worker(address);
    const { messages } = await send(first, 8);
    await first.close();
    const { originals } = await tidyStore({ ...address, maxAgeDays: 7, clock: () => Date.now() + 8 * DAY });
    expect(originals).toBe(pointersOf(messages).length);
    const second = await worker(address);
    expect((await send(second, 8)).messages).toEqual(messages);
    await expectRecallable(second, messages);
  });
});

it("fails open while the server is away, keeping its prefix, and picks it up again", async () => {
  const engine = await worker(redis());
  const before = await send(engine, 6);
  await server.kill();
  const during = await send(engine, 10);
  expect(during.report.warnings.join()).toContain("cannot be reached");
  expect(during.messages.slice(0, before.messages.length)).toEqual(before.messages);
  expect(pointersOf(during.messages)).toEqual(pointersOf(before.messages));

  await server.start();
  await expect.poll(async () => (await send(engine, 10)).report.warnings, { timeout: 30_000 }).toEqual([]);
  const after = await send(engine, 10);
  expect(pointersOf(after.messages).length).toBeGreaterThan(pointersOf(before.messages).length);
  await expectRecallable(engine, after.messages);
});
