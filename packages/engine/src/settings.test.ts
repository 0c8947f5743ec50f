import { expect, it } from "vitest";
import { createEngine } from "./create-engine.ts";

it.each([
  [{ preset: "fast" }, 'The setting "preset" must be one of "balanced", "aggressive", "classic", not "fast".'],
  [{ presets: "classic" }, /^Unknown setting "presets"\. Allowed here: .*preset, observe/],
  [{ observe: "yes" }, 'The setting "observe" must be true or false, not "yes".'],
  [{ rules: [{ type: "file" }] }, /"rules\.0\.type" must be one of .*"tool-file-read"/],
  [{ rules: [{ digestAfter: { calls: -1 } }] }, /"rules\.0\.digestAfter\.calls" must be a whole number from 0, not -1/],
  [{ pins: { ids: ["abc"] } }, /"pins\.ids\.0" must be a pointer/],
  [{ store: "reds://me:secret@host" }, /"store" must be .*redis:\/\/.*, not "reds:\/\/…@host"/],
  [{ clock: 5 }, 'The setting "clock" must be a function.'],
])("refuses %j, naming the key and what is allowed", async (options, message) => {
  const error = await createEngine(options).catch((caught) => caught);
  expect(error.code).toBe("INVALID_SETTING");
  expect(error.message).toMatch(message);
});
