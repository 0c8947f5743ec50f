import { expect, test } from "vitest";
import { isAlarm } from "./alarms.ts";

test.each([
  "TypeError: x is undefined",
  "npm ERR! code 1",
  "E: Unable to locate package x",
  "E   assert 1 == 2",
  "DeprecationWarning: soon",
  "10 failed",
  "0 errors, 3 warnings",
  "shard 0 failed",
  "Tests run: 4, Failures: 0, Errors: 2",
  " ! [rejected]        main -> main (fetch first)",
  "./main.go:7:2: undefined: x",
  '"GET /a HTTP/1.1" 502 0',
  '{"level":50,"msg":"db"}',
  "read ECONNRESET",
  "…1200 tokens truncated…",
])("an alarm: %s", (line) => expect(isAlarm(line)).toBe(true));

test.each([
  "test result: ok. 48 passed; 0 failed; 0 ignored",
  "Tests run: 4, Failures: 0, Errors: 0, Skipped: 0",
  "found 0 vulnerabilities",
  "ℹ fail 0",
  '"GET /a HTTP/1.1" 200 512',
  "preferred interrupt",
])("no alarm: %s", (line) => expect(isAlarm(line)).toBe(false));
