import { expect, test } from "vitest";
import { arrange } from "./arrange.ts";

const row = (id, more) => ({ id, origin: [], models: [], ...more });
const ROWS = [
  row("loss", { netSavings: -2, title: "Fix the Parser", models: ["opus"] }),
  row("plain", { origin: ["codex"], title: "Fix the docs" }),
  row("gain", { netSavings: 3 }),
];
const ids = (arrangement) =>
  arrange(ROWS, { query: "", by: "netSavings", descending: true, ...arrangement }).map((one) => one.id);

test("a session with no figure never outranks a loss", () => {
  expect(ids({ descending: true })).toEqual(["gain", "loss", "plain"]);
  expect(ids({ descending: false })).toEqual(["loss", "gain", "plain"]);
});

test("every word of a search must match, in any field and any case", () => {
  expect(ids({ query: "fix" })).toEqual(["loss", "plain"]);
  expect(ids({ query: " parser OPUS " })).toEqual(["loss"]);
  expect(ids({ query: "parser codex" })).toEqual([]);
});
