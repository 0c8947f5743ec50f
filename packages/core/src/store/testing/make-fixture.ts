/** Writes fixtures/format-N with the current engine. Run it once for a new format, and never for a released one. */
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "../../engine/create-engine.ts";
import { pointersIn } from "../../pointer.ts";
import { exportStore } from "../admin/export-store.ts";
import { FORMAT } from "../format.ts";
import { openStore } from "../open-store.ts";

const NOW = Date.UTC(2026, 11, 1);
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const folder = join(import.meta.dirname, "../fixtures", `format-${FORMAT}`);
const storeDir = join(folder, "store");
rmSync(folder, { recursive: true, force: true });
const store = openStore({ storeDir, clock: () => NOW });
const engine = await createEngine({ store, preset: "classic", compression: "eco", clock: () => NOW });

const text = (value) => ({ type: "text", text: value });
const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const source = (name) => `${lines(80, (n) => `export const ${name}${n} = ${n};`)}\r\n// é 😀 \ud800\n`;

async function turn(sessionId, name, args, block) {
  const call = { type: "toolCall", id: `call_${name}`, name, arguments: args };
  const result = { role: "toolResult", toolCallId: call.id, toolName: name, content: [block] };
  return [
    { role: "user", content: `Look at ${Object.values(args)}` },
    { role: "assistant", content: [call] },
    await engine.admit({ sessionId, call, result }),
    { role: "assistant", content: [text(`Seen ${Object.values(args)}.`)] },
  ];
}

const chat = [1, 2, 3].flatMap((n) => [
  { role: "user", content: `Question ${n}` },
  { role: "assistant", content: [text(`Answer ${n}`)] },
]);
const log = `${lines(150, (n) => `tests/test_all.py::test_case_${n} PASSED`)}\n\n===== 150 passed in 1.20s =====`;
const history = [
  ...(await turn("main", "read", { path: "a.ts" }, text(source("a")))),
  ...(await turn("main", "exec", { command: "pytest -v" }, text(log))),
  ...(await turn("main", "view", { path: "a.png" }, { type: "image", data: PIXEL, mimeType: "image/png" })),
  ...chat,
];
const { messages: sent } = await engine.assemble({ sessionId: "main", messages: history });

const doomed = [...(await turn("purged", "read", { path: "b.ts" }, text(source("b")))), ...chat];
const [purgedId] = pointersIn(JSON.stringify(await engine.assemble({ sessionId: "purged", messages: doomed })));
await engine.purge({ sessionId: "purged" });

const ids = (await store.listItems("main")).map(({ id }) => id);
const items = await Promise.all(ids.map(async (id) => (await store.readItem("main", id)).item));
// The purge has moved all of the above to tables. What follows stays in the write log.
await store.grant({ from: "main", to: "child", ids: ids.slice(0, 1) });
await store.updateRecord("main", "example", () => ({ kept: true }));
await engine.prefer({ sessionId: "main", compression: "off" });
await exportStore({ storeDir }, join(folder, "export.jsonl"));
await store.close();

for (const name of readdirSync(storeDir).filter((file) => /^(LOG|LOCK|queue)/.test(file)))
  rmSync(join(storeDir, name), { recursive: true });
writeFileSync(
  join(folder, "expected.json"),
  `${JSON.stringify({ now: NOW, history, sent, items, purgedId }, null, 1)}\n`,
);
