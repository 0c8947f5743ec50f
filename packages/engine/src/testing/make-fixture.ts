/** Writes fixtures/format-N with the current engine. Run it once for a new format, and never for a released one. */
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import {
  exportStore,
  FORMAT,
  KEY,
  openStore,
  repairStore,
  slotOf,
  tidyStore,
  transact,
  withBackend,
} from "@contextclaw/store";
import { createEngine } from "../create-engine.ts";

const DAY = 86_400_000;
const NOW = Date.UTC(2026, 11, 1);
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const folder = join(import.meta.dirname, "../../../store/src/fixtures", `format-${FORMAT}`);
const storeDir = join(folder, "store");
rmSync(folder, { recursive: true, force: true });
const store = openStore({ storeDir, clock: () => NOW, quotaBytes: 2 ** 30 });
const engine = await createEngine({ store, preset: "classic", compression: "eco", rehydrate: true, clock: () => NOW });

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
const requests = {};
const send = (request) => {
  requests[request.sessionId] = request;
  return engine.assemble(request);
};
const firstPointer = ({ messages }) => pointersIn(JSON.stringify(messages))[0];
const reading = async (sessionId) => [
  ...(await turn(sessionId, "read", { path: `${sessionId}.ts` }, text(source(sessionId)))),
  ...chat,
];

// One session comes back after a collection, and one does not.
const gone = {};
for (const sessionId of ["resumed", "collected"])
  gone[sessionId] = firstPointer(await send({ sessionId, messages: await reading(sessionId) }));
await store.listSessions();
await tidyStore({ storeDir, maxAgeDays: 7, clock: () => NOW + 8 * DAY });
await send(requests.resumed);

gone.damaged = firstPointer(await send({ sessionId: "damaged", messages: await reading("damaged") }));
await withBackend({ storeDir }, (backend) =>
  transact(backend, async (tx) => {
    for (const key of await tx.keys(KEY.original(slotOf("damaged")))) tx.writes.set(key, Buffer.from("Tgarbled"));
  }),
);
await repairStore({ storeDir, clock: () => NOW });

const log = `${lines(150, (n) => `tests/test_all.py::test_case_${n} PASSED`)}\n\n===== 150 passed in 1.20s =====`;
const history = [
  ...(await turn("main", "read", { path: "a.ts" }, text(source("a")))),
  ...(await turn("main", "exec", { command: "pytest -v" }, text(log))),
  ...(await turn("main", "view", { path: "a.png" }, { type: "image", data: PIXEL, mimeType: "image/png" })),
  ...chat,
];
const id = firstPointer(await send({ sessionId: "main", messages: history }));
await engine.answerRecall({ sessionId: "main", arguments: { id } });
history.push({ role: "user", content: "What does a.ts export?" });
await send({ sessionId: "main", messages: history });
history.push({ role: "assistant", content: [text("Numbers.")] });
await store.append("main", { entries: [{ kind: "substitute", at: NOW, key: "call_1", content: [text("Filled.")] }] });

await store.append("main", { entries: [{ kind: "release", at: NOW, keys: ["cc_000000000000:00000000"] }] });

const thought = { type: "thinking", thinking: "A file is wanted.", thinkingSignature: "c2lnbmVk" };
const later = [];
for (const path of ["v.ts", "w.ts"]) {
  const [, call, result] = await turn("writer", "write", { path, content: source(path[0]) }, text("Written."));
  later.push(
    { role: "user", content: `Write ${path}` },
    { ...call, content: [thought, ...call.content] },
    result,
    ...chat,
  );
}
later.push({ role: "user", content: "Go on" });
requests.writer = { sessionId: "writer", messages: later, model: "claude-opus-5-5", writeGuard: true };
const aggressive = await createEngine({ store, preset: "aggressive", clock: () => NOW });
await aggressive.assemble({ ...requests.writer, tokenBudget: 300 });

gone.purged = firstPointer(await send({ sessionId: "purged", messages: await reading("purged") }));
await engine.purge({ sessionId: "purged" });

// A fork that reads a file of its own and hands it back.
await engine.handOff({ parentSessionId: "main", childSessionId: "child", mode: "fork", messages: history });
const forked = [...history, ...(await reading("child"))];
await send({ sessionId: "child", messages: [...history, forked[history.length]] });
await send({ sessionId: "child", messages: forked });
await engine.handBack({ childSessionId: "child" });
await engine.prefer({ sessionId: "main", compression: "off" });
await engine.prefer({ sessionId: "resumed", pin: "cc_000000000000" });
await send({ sessionId: "main", messages: [...history, { role: "user", content: "And now?" }] });

// So many folds that the journal compacts the first ones, and then a turn in which the provider is asked to clear.
const balanced = await createEngine({ store, clock: () => NOW });
const long = [];
const can = { fold: true, clear: true };
for (let round = 0; round < 14; round += 1) {
  for (let step = 0; step < 5; step += 1) {
    const command = `./check ${round} ${step} ${"--flag ".repeat(40)}`;
    long.push(...(await turn("folded", "exec", { command }, text(source(`f${step % 2}`).slice(0, 1100)))));
  }
  await balanced.assemble({ sessionId: "folded", messages: long, can, cacheTtlMs: 0 });
}
long.push({ role: "user", content: "Read on" });
for (let step = 0; step < 30; step += 1) {
  const [, call, result] = await turn("folded", "read", { path: `${step}.ts` }, text(source(`g${step % 2}`)));
  long.push({ ...call, content: [{ ...thought, thinkingSignature: `c2ln${step}` }, ...call.content] }, result);
}
requests.folded = { sessionId: "folded", messages: long, model: "claude-opus-5-6", can, cacheTtlMs: 0 };
await balanced.assemble(requests.folded);
await balanced.brief({ sessionId: "folded", messages: long, tokens: 1500 });

const sessions = [];
for (const sessionId of ["main", "child", "resumed", "writer", "folded"]) {
  const request = requests[sessionId];
  const { messages: sent } = await engine.assemble(request);
  const ids = (await store.listItems(sessionId)).map((item) => item.id);
  const items = await Promise.all(ids.map(async (each) => (await store.readItem(sessionId, each)).item));
  sessions.push({ request, sent, items, journal: (await store.readJournal(sessionId)).entries });
}
const holdings = await engine.holdings({ sessionId: "main" });
await exportStore({ storeDir }, join(folder, "export.jsonl"));
await store.close();
// As a process leaves it that dies between a deletion and the rewriting of the files. It stays in the write log.
await withBackend({ storeDir }, (backend) =>
  transact(backend, async (tx) => tx.put(KEY.unscrubbed(slotOf("purged")), NOW)),
);

for (const name of readdirSync(storeDir).filter((file) => /^(LOG|LOCK|queue)/.test(file)))
  rmSync(join(storeDir, name), { recursive: true });
const { purged, collected, damaged } = gone;
const expected = { now: NOW, sessions, holdings, gone: { purged, collected, damaged } };
writeFileSync(join(folder, "expected.json"), `${JSON.stringify(expected)}\n`);
