import { chmodSync } from "node:fs";
import { grabLock, inChild } from "@contextclaw/store/testing/in-child";
import { noise, save, tempDir, tempStore } from "@contextclaw/store/testing/samples";
import { expect, it } from "vitest";
import { createEngine } from "./create-engine.ts";

const HISTORY = [1, 2, 3].flatMap((turn) => [
  { role: "user", content: `Task ${turn}` },
  { role: "assistant", content: [{ type: "toolCall", id: `${turn}`, name: "read", arguments: { path: `${turn}` } }] },
  { role: "toolResult", toolCallId: `${turn}`, content: [{ type: "text", text: noise(turn).replaceAll("a", "\n") }] },
  { role: "assistant", content: "Done." },
]);

it("sends the request, and names the cause, while another process keeps the lock, and sweeps afterwards", async () => {
  const storeDir = tempDir();
  const store = tempStore({ storeDir, waitMs: 300 });
  await save(store, "s");
  await store.close();
  const holder = await grabLock(storeDir);
  expect(holder.printed).toBe(true);

  const engine = await createEngine({ store, preset: "classic", onWarning() {} });
  const { messages, report } = await engine.assemble({ sessionId: "s", messages: HISTORY });
  expect([messages, report.warnings]).toEqual([HISTORY, [expect.stringContaining("locked by another process")]]);

  await holder.kill();
  expect((await engine.assemble({ sessionId: "s", messages: HISTORY })).report.sweep).toBeDefined();
});

it("sends the request, and names the cause, when the folder is read-only", async () => {
  const storeDir = tempDir();
  chmodSync(storeDir, 0o555);
  const { printed } = await inChild(`
    import { checkStore, loadLevel } from "@contextclaw/store";
    import { createEngine } from ${JSON.stringify(new URL("create-engine.ts", import.meta.url))};
    const storeDir = ${JSON.stringify(storeDir)};
    // Root may write anywhere, so become another user, who may not be able to read node_modules.
    await loadLevel();
    if (process.getuid() === 0) process.setuid(65534);
    const engine = await createEngine({ storeDir, preset: "classic", onWarning() {} });
    const tariff = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5, ttlMs: 1 };
    const { messages, report } = await engine.assemble({ sessionId: "s", messages: ${JSON.stringify(HISTORY)}, tariff });
    console.log(JSON.stringify([messages, report.warnings, (await checkStore({ storeDir })).filter(({ ok }) => !ok)]));`);
  const cause = expect.stringContaining("read-only");
  expect(printed).toMatchObject([HISTORY, [cause], [{ ok: false, cause }]]);
});
