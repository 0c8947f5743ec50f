/** Recall and sweep through the engine, on a store of 1,000 items against one of 100,000, measured in turns. */
import { hash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pointerOf, type StoredItem } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { openStore } from "@contextclaw/store";
import { median } from "./lib/quantile.ts";
import { conversation } from "./store/conversation.ts";

const SIZES = [1000, 100_000];
const SESSION_ITEMS = 200;
const ROUNDS = 60;

/** 4 KB, which LevelDB compresses about as well as source code. */
function itemOf(index: number): StoredItem {
  const text = Array.from({ length: 32 }, (_, n) => `${hash("sha256", `${index}/${n}`)} ${"-".repeat(62)}\n`).join("");
  const original = { kind: "text", text } as const;
  return { id: pointerOf(original), type: "tool-file-read", label: `${index}.ts`, onlyCopy: false, original };
}

async function prepare(storeDir: string, size: number) {
  const store = openStore({ storeDir });
  for (let first = 0; first < size; first += SESSION_ITEMS) {
    const items = Array.from({ length: SESSION_ITEMS }, (_, n) => itemOf(first + n));
    await store.append(`old ${first / SESSION_ITEMS}`, { entries: [], items });
  }
  await store.close();
  return { store, size, engine: await createEngine({ store, preset: "classic" }) };
}

type Subject = Awaited<ReturnType<typeof prepare>>;

/** Each makes its input, and returns the part to time. */
const TASKS = {
  recall({ engine, size }: Subject) {
    const index = Math.floor(Math.random() * size);
    const request = { sessionId: `old ${Math.floor(index / SESSION_ITEMS)}`, id: itemOf(index).id };
    return () => engine.recall(request);
  },
  sweep({ engine }: Subject) {
    const sessionId = crypto.randomUUID();
    const messages = conversation(sessionId, 5);
    return async () => {
      if (!(await engine.assemble({ sessionId, messages })).report.sweep) throw new Error("There was no sweep.");
    };
  },
};

async function medians(subjects: Subject[], task: (subject: Subject) => () => Promise<unknown>, open: boolean) {
  const times = subjects.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, subject] of subjects.entries()) {
      const work = task(subject);
      await (open ? subject.store.readItem("", itemOf(0).id) : subject.store.close());
      const startedAt = performance.now();
      await work();
      times[index]?.push(performance.now() - startedAt);
    }
  return times.map(median);
}

const root = mkdtempSync(join(tmpdir(), "contextclaw-bench-"));
try {
  const subjects: Subject[] = [];
  for (const size of SIZES) subjects.push(await prepare(join(root, String(size)), size));
  console.log(`Median of ${ROUNDS}, on ${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}.\n`);
  console.log("| | 1,000 items | 100,000 items | Ratio |\n|---|---|---|---|");
  for (const [name, task] of Object.entries(TASKS))
    for (const open of [true, false]) {
      const [small = NaN, large = NaN] = await medians(subjects, task, open);
      const ratio = (large / small).toFixed(2);
      console.log(
        `| ${name}, store ${open ? "open" : "closed"} | ${small.toFixed(2)} ms | ${large.toFixed(2)} ms | ${ratio} |`,
      );
    }
  for (const { store } of subjects) await store.close();
} finally {
  rmSync(root, { recursive: true, force: true });
}
