/** A store that the first release wrote opens whole, through the built library and command. */
import { hash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join, relative } from "node:path";
import { createEngine } from "contextclaw";
import { expect, it, onTestFinished } from "vitest";
import { ROOT, runJson, tempHome } from "./testing/command.ts";
import { readFixture } from "./testing/fixtures.ts";

const FORMAT_1 = join(ROOT, "packages/store/src/fixtures/format-1");

const { now, sessions, holdings, gone } = JSON.parse(readFileSync(join(FORMAT_1, "expected.json"), "utf8"));

/** LevelDB writes whenever it is opened, so the fixture itself never is. */
function homeWithCopy(): string {
  const home = tempHome();
  cpSync(join(FORMAT_1, "store"), join(home, "store"), { recursive: true });
  return home;
}

async function open(home: string) {
  const engine = await createEngine({
    storeDir: join(home, "store"),
    clock: () => now,
    rules: [{ digestAfter: {}, pointerAfter: {} }],
  });
  onTestFinished(() => engine.close());
  return engine;
}

/** No result is ever due under the rule above, so their stubs must come from the store. */
async function expectWhole(home: string) {
  const engine = await open(home);
  expect(await engine.holdings({ sessionId: "main" })).toEqual(holdings);
  for (const { request, sent, items } of sessions) {
    expect(JSON.stringify((await engine.assemble(request)).messages)).toBe(JSON.stringify(sent));
    for (const { id, original } of items) {
      const { text, image } = await engine.recall({ sessionId: request.sessionId, id });
      expect(image ? { kind: "image", ...image } : { kind: "text", text }).toEqual(original);
    }
  }
  return engine;
}

// There is no way to record these anew, on purpose: a new format gets a fixture of its own.
it("has the files that were released", () => {
  const files = readdirSync(FORMAT_1, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(FORMAT_1, join(parentPath, name))).sort();
  const sums = paths.map((path) => `${hash("sha256", readFileSync(join(FORMAT_1, path)))}  ${path}\n`);
  expect(sums.join("")).toBe(readFixture("format-1-checksums"));
});

it("gives the engine the same requests and originals, and says what is gone", async () => {
  const engine = await expectWhole(homeWithCopy());
  for (const [sessionId, code] of Object.entries({ purged: "PURGED", collected: "PURGED", damaged: "DAMAGED_ITEM" })) {
    await expect(engine.recall({ sessionId, id: gone[sessionId] })).rejects.toMatchObject({ code });
  }
});

it("is listed, checked and read by the command", async () => {
  const home = homeWithCopy();
  const ask = (...args: string[]) => runJson(home, [...args, "--store-dir", "store"]);
  const { stores } = await ask("store", "stats");
  const listed = sessions.map(({ request }) => expect.objectContaining({ sessionId: request.sessionId }));
  expect(stores[0].sessions).toEqual(expect.arrayContaining(listed));
  expect(await ask("doctor")).toMatchObject({ healthy: true });
  const { id, original } = sessions[0].items.find((item) => item.original.kind === "text");
  expect(await ask("recall", id)).toMatchObject({ text: original.text });
});

it("has an export that the command imports whole", async () => {
  const home = tempHome();
  await runJson(home, ["store", "import", join(FORMAT_1, "export.jsonl"), "--store-dir", "store"]);
  await expectWhole(home);
});

it("is refused once a later format has marked it", async () => {
  const home = homeWithCopy();
  renameSync(join(home, "store/contextclaw-format-1"), join(home, "store/contextclaw-format-999"));
  const recalled = (await open(home)).recall({ sessionId: "main", id: sessions[0].items[0].id });
  await expect(recalled).rejects.toMatchObject({ code: "STORE_TOO_NEW" });
});
