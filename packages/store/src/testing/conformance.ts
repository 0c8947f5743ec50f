import * as fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { backedStore } from "../backed-store.ts";
import { collectGarbage } from "../collect-garbage.ts";
import { openBackend } from "../open-store.ts";
import { DAY, entry, HOUR, item, noise, save, stateOf, status } from "./samples.ts";

/** What every store must do. `address` gives a new, empty one each time. */
export function describeConformance(name, address) {
  function setUp(options = {}) {
    const backend = openBackend(address());
    const time = { now: 1_800_000_000_000 };
    const warnings = [];
    const warn = (message) => warnings.push(message);
    const store = backedStore(backend, { clock: () => time.now, onWarning: warn, ...options });
    onTestFinished(() => store.close());
    const gc = (limits) => collectGarbage(backend, { ...limits, now: time.now, warn });
    return { store, backend, time, warnings, gc };
  }

  describe(`the ${name} store`, () => {
    describe("journal", () => journal(setUp));
    describe("items", () => items(setUp));
    describe("purge", () => purge(setUp));
    describe("sharing", () => sharing(setUp));
    describe("bounds", () => bounds(setUp));
  });
}

function journal(setUp) {
  it("returns only what follows the cursor", async () => {
    const { store } = setUp();
    const empty = await store.readJournal("s");
    expect(empty).toEqual({ cursor: { epoch: "", length: 0 }, entries: [] });
    const many = Array.from({ length: 12 }, (_, at) => entry(at));
    await store.append("s", { entries: many });
    const first = await store.readJournal("s", empty.cursor);
    expect(first.entries).toEqual(many);
    expect(await store.readJournal("s", first.cursor)).toEqual({ cursor: first.cursor, entries: [] });
    await store.append("s", { entries: [entry(99)] });
    expect((await store.readJournal("s", first.cursor)).entries).toEqual([entry(99)]);
  });

  it("lets exactly one of several writers at one cursor win, and keeps nothing of the losers", async () => {
    const { store } = setUp();
    const { cursor } = await store.readJournal("s");
    const won = await Promise.all(
      [0, 1, 2, 3].map((n) => store.append("s", { entries: [entry(n)], items: [item(`${n}`)], ifAt: cursor })),
    );
    expect(won.filter(Boolean)).toHaveLength(1);
    expect((await store.readJournal("s")).entries).toEqual([entry(won.indexOf(true))]);
    expect(await store.listItems("s")).toHaveLength(1);
  });

  it("loses none of many unconditional appends", async () => {
    const { store } = setUp();
    await Promise.all(Array.from({ length: 20 }, (_, at) => store.append("s", { entries: [entry(at)] })));
    expect(new Set((await store.readJournal("s")).entries.map(({ at }) => at)).size).toBe(20);
  });

  it("starts a reader over who is ahead of it, as after a restored backup", async () => {
    const { store } = setUp();
    await save(store, "s");
    const { cursor } = await store.readJournal("s");
    const page = await store.readJournal("s", { ...cursor, length: 5 });
    expect(page.cursor.epoch).not.toBe(cursor.epoch);
    expect(page.entries).toEqual([entry(0)]);
  });

  it("keeps sessions apart whatever their names", async () => {
    const { store } = setUp();
    const names = ["", "a", "a/", "a/j", "a\0b", "\ud800", "\ud801", "__proto__", "x".repeat(5000)];
    for (const [at, name] of names.entries()) await store.append(name, { entries: [entry(at)] });
    for (const [at, name] of names.entries()) expect((await store.readJournal(name)).entries).toEqual([entry(at)]);
    expect((await store.listSessions()).sort()).toEqual(names.toSorted());
  });

  it("keeps the newest status, awaited or not, without moving the journal", async () => {
    const { store } = setUp();
    expect(await store.readStatus("s")).toBeUndefined();
    for (const at of [1, 2, 3]) store.writeStatus("s", status(at));
    await store.close();
    expect(await store.readStatus("s")).toEqual(status(3));
    expect((await store.readJournal("s")).cursor).toEqual({ epoch: "", length: 0 });
  });
}

function items(setUp) {
  it("returns any text byte for byte, lone surrogates too", async () => {
    const { store } = setUp();
    const units = fc.array(fc.oneof(fc.nat(0xffff), fc.constantFrom(0, 13, 0xd800, 0xdc00, 0xfeff)));
    const texts = (await fc.sample(units, { seed: 8, numRuns: 100 })).map((codes) => String.fromCharCode(...codes));
    const all = [...texts, "", "\ufeffa", noise(1, 3_000_000)].map((text) => item(text, { label: "\udc00" }));
    all.push(item({ kind: "image", data: "not\ncanonical=", mimeType: "image/png" }));
    await save(store, "s", ...all);
    for (const one of all) expect(await store.readItem("s", one.id)).toEqual({ state: "found", item: one });
  });

  it("hides one session's items from another", async () => {
    const { store } = setUp();
    await save(store, "s", item("a"));
    expect(await stateOf(store, "other", item("a"))).toBe("unknown");
    expect(await stateOf(store, "s", { id: "../t" })).toBe("unknown");
    expect(await store.listItems("other")).toEqual([]);
  });

  it("keeps equal content once", async () => {
    const { store, backend } = setUp();
    for (const session of ["a", "b", "c", "a"]) await save(store, session, item(noise(1, 50_000)));
    expect(await backend.usedBytes()).toBeGreaterThan(50_000);
    expect(await backend.usedBytes()).toBeLessThan(55_000);
  });

  it("refuses whole a change whose id stands for other content, but not in another session", async () => {
    const { store } = setUp();
    const [first, clash] = [item("a"), item("b", { id: item("a").id })];
    await save(store, "s", first);
    await expect(save(store, "s", item("c"), clash)).rejects.toMatchObject({ code: "POINTER_COLLISION" });
    expect((await store.readJournal("s")).entries).toHaveLength(1);
    expect(await stateOf(store, "s", item("c"))).toBe("unknown");
    await save(store, "other", clash);
    expect((await store.readItem("other", first.id)).item.original.text).toBe("b");
    expect((await store.readItem("s", first.id)).item.original.text).toBe("a");
  });

  it("never forgets that an item is an only copy", async () => {
    const { store } = setUp();
    await save(store, "s", item("a", { onlyCopy: true }));
    await save(store, "s", item("a"));
    expect(await store.listItems("s")).toEqual([
      { id: item("a").id, type: "tool-file-read", label: "a.ts", onlyCopy: true },
    ]);
  });
}

function purge(setUp) {
  it("forgets the session, answers for its pointers, and spares what others refer to", async () => {
    const { store } = setUp();
    await save(store, "s", item("own"), item("both"));
    await save(store, "other", item("both"));
    await store.updateRecord("s", "files", () => 1);
    store.writeStatus("s", status(1));
    await store.purge("s");
    expect(await store.readItem("s", item("own").id)).toEqual({ state: "purged" });
    expect(await stateOf(store, "s", item("both"))).toBe("purged");
    expect(await stateOf(store, "other", item("both"))).toBe("found");
    expect(await store.listSessions()).toEqual(["other"]);
    expect([await store.readStatus("s"), await store.readRecord("s", "files")]).toEqual([undefined, undefined]);
  });

  it("tells deleted pointers from unknown ones, and lets those that are lost answer as purged", async () => {
    const { store } = setUp();
    const [deleted, held, lost] = [item("deleted"), item("held"), item("lost")];
    const ids = [deleted.id, held.id, lost.id];
    await save(store, "s", deleted);
    await store.purge("s");
    await save(store, "s", held);
    expect(await store.findMissing("s", ids)).toEqual({ deleted: [deleted.id], unknown: [lost.id] });
    await store.markLost("s", ids);
    expect([await stateOf(store, "s", held), await stateOf(store, "s", lost)]).toEqual(["found", "purged"]);
  });

  it("starts a new epoch, which an old cursor cannot write to", async () => {
    const { store } = setUp();
    await save(store, "s", item("a"));
    const { cursor } = await store.readJournal("s");
    await store.purge("s");
    await store.append("s", { entries: [entry(7)], items: [item("a")] });
    expect(await store.append("s", { entries: [entry(8)], ifAt: cursor })).toBe(false);
    expect((await store.readJournal("s", cursor)).entries).toEqual([entry(7)]);
    expect(await stateOf(store, "s", item("a"))).toBe("found");
  });
}

function sharing(setUp) {
  const [a, b] = [item("a"), item("b")];

  it("grants only the given items that the giver holds, and only to the taker", async () => {
    const { store } = setUp();
    await save(store, "parent", a, b);
    await save(store, "stranger", item("secret"));
    expect(await store.grant({ from: "parent", to: "child", ids: [a.id, item("secret").id] })).toEqual([a.id]);
    expect((await store.listItems("child")).map(({ id }) => id)).toEqual([a.id]);
    expect(await store.readItem("child", a.id)).toEqual({ state: "found", item: a });
    expect(await stateOf(store, "stranger", a)).toBe("unknown");
  });

  it("takes grants back with the owner's purge, down the line, but not what the taker saved itself", async () => {
    const { store } = setUp();
    await save(store, "parent", a, b);
    await store.grant({ from: "parent", to: "child", ids: [a.id, b.id] });
    await store.grant({ from: "child", to: "grandchild", ids: [a.id] });
    await save(store, "child", b);
    await store.purge("parent");
    expect(await stateOf(store, "child", a)).toBe("purged");
    expect(await stateOf(store, "grandchild", a)).toBe("purged");
    expect(await stateOf(store, "child", b)).toBe("found");
    expect((await store.readJournal("child")).entries.at(-1)).toMatchObject({ kind: "collect", ids: [a.id] });
  });

  it("leaves the owner's item when the taker is purged", async () => {
    const { store } = setUp();
    await save(store, "parent", a);
    await store.grant({ from: "parent", to: "child", ids: [a.id] });
    await store.purge("child");
    expect(await stateOf(store, "parent", a)).toBe("found");
  });

  it("keeps an original for an active taker after its owner has aged out, until that owner is purged", async () => {
    const { store, time, gc } = setUp();
    await save(store, "parent", a);
    time.now += 10 * DAY;
    await store.grant({ from: "parent", to: "child", ids: [a.id] });
    await gc({ maxAgeDays: 1 });
    expect(await store.listSessions()).toEqual(["child"]);
    expect(await stateOf(store, "child", a)).toBe("found");
    await store.purge("parent");
    expect(await stateOf(store, "child", a)).toBe("purged");
  });

  it("updates a record atomically, bounds it and removes it", async () => {
    const { store } = setUp();
    await Promise.all(Array.from({ length: 10 }, () => store.updateRecord("s", "né/x", (n = 0) => n + 1)));
    await expect(store.updateRecord("s", "né/x", () => noise(1, 2e6))).rejects.toMatchObject({ code: "INVALID_INPUT" });
    expect([await store.readRecord("s", "né/x"), await store.readRecord("t", "né/x")]).toEqual([10, undefined]);
    await store.updateRecord("s", "né/x", () => undefined);
    expect(await store.readRecord("s", "né/x")).toBeUndefined();
  });
}

function bounds(setUp) {
  const big = (seed, extra) => item(noise(seed, 50_000), extra);

  it("lets the oldest recoverable originals go first, only copies last with a warning, active ones never", async () => {
    const { store, time, gc, warnings } = setUp();
    const held = { oldest: big(1, { onlyCopy: true }), older: big(2), old: big(3), active: big(4) };
    for (const [session, one] of Object.entries(held)) {
      time.now += 2 * HOUR;
      await save(store, session, one);
    }
    const left = async () => {
      const states = await Promise.all(Object.entries(held).map(([session, one]) => stateOf(store, session, one)));
      return Object.keys(held).filter((_, index) => states[index] === "found");
    };
    await gc({ quotaBytes: 210_000 });
    expect(await left()).toEqual(["oldest", "older", "old", "active"]);
    await gc({ quotaBytes: 190_000 });
    expect(await left()).toEqual(["oldest", "old", "active"]);
    await gc({ quotaBytes: 105_000 });
    expect([await left(), warnings]).toEqual([["oldest", "active"], []]);
    await gc({ quotaBytes: 1000 });
    expect(await left()).toEqual(["active"]);
    expect(warnings).toEqual([expect.stringMatching(/only copy .* oldest/), expect.stringContaining("over its quota")]);
  });

  it("keeps the journal of a session that aged out, and tells it what went; later all of it goes", async () => {
    const { store, backend, time, gc } = setUp();
    await save(store, "s", big(1));
    await store.writeStatus("s", status(1));
    time.now += 8 * DAY;
    await gc({ maxAgeDays: 7 });
    const collect = { kind: "collect", at: time.now, ids: [big(1).id] };
    expect((await store.readJournal("s")).entries).toEqual([entry(0), collect]);
    time.now += 7 * DAY;
    await gc({ maxAgeDays: 7 });
    expect(await store.listSessions()).toEqual([]);
    expect(await store.readItem("s", big(1).id)).toEqual({ state: "purged", collected: true });
    time.now += 90 * DAY;
    await gc({});
    expect(await backend.usedBytes()).toBe(0);
  });

  it("spares a session that wakes up while it is being collected", async () => {
    const { store, backend, time } = setUp();
    await save(store, "s", big(1));
    time.now += DAY;
    const pause = () => store.writeStatus("s", status(1));
    await collectGarbage(backend, { quotaBytes: 1, now: time.now, pause, warn() {} });
    expect(await stateOf(store, "s", big(1))).toBe("found");
  });

  it("makes room ahead where old journals fill the quota", async () => {
    const { store, backend, time, gc } = setUp();
    for (let day = 0; day < 20; day++) {
      await store.append(`day ${day}`, { entries: [{ ...entry(0), ids: [noise(day)] }] });
      time.now += DAY;
    }
    await gc({ quotaBytes: (await backend.usedBytes()) - 100 });
    expect((await store.listSessions())[0]).toBe("day 3");
  });

  it("drops old tombstones before an only copy", async () => {
    const { store, backend, time, gc } = setUp();
    await save(store, "gone", ...Array.from({ length: 100 }, (_, n) => item(`${n}`)));
    await store.purge("gone");
    await save(store, "s", big(1, { onlyCopy: true }));
    time.now += 8 * DAY;
    await gc({ quotaBytes: (await backend.usedBytes()) - 1000 });
    expect([await stateOf(store, "s", big(1)), await stateOf(store, "gone", item("0"))]).toEqual(["found", "unknown"]);
  });

  it("applies the quota for a process that closes it at once, also one that has no limits of its own", async () => {
    const { store, backend, time } = setUp({ quotaBytes: 80_000 });
    const guest = backedStore(backend, { clock: () => time.now });
    for (const [day, user] of [store, store, guest].entries()) {
      time.now += DAY;
      await save(user, `day ${day}`, big(day));
      await user.close();
      expect(await backend.usedBytes()).toBeLessThan(80_000);
    }
  });

  it("applies the quota by itself after a write", async () => {
    const { store, backend, time } = setUp({ quotaBytes: 80_000 });
    await save(store, "old", big(1));
    time.now += DAY;
    await save(store, "new", big(2));
    await expect.poll(() => backend.usedBytes(), { timeout: 30_000 }).toBeLessThan(80_000);
    expect([await stateOf(store, "old", big(1)), await stateOf(store, "new", big(2))]).toEqual(["purged", "found"]);
  });
}
