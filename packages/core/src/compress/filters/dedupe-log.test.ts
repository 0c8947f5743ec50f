import { expect, test } from "vitest";
import { linesOf, shown, withoutMarkers } from "../../testing/outputs.ts";

const stamp = (n) => `2026-05-04 10:00:${10 + n}`;
const left = async (write) => withoutMarkers(await shown({ command: "docker logs shop", output: linesOf(30, write) }));
const uuid = (n) => `0f8fad5b-d9cb-469f-a165-7086772895${10 + n}`;

test.each([
  (n) => `refunded ${250000 + n} cents`,
  (n) => `balance=${n}.50 paid=${n} valid=${n}`,
  (n) => `paid=${n}`,
  (n) => `order ${9000 + n} shipped`,
  (n) => `order_id=${uuid(n)} shipped`,
  (n) => `deleted user id=${n}`,
  (n) => `worker charged customer id=${n}`,
  (n) => `merged #${n}`,
  (n) => `drained worker-${n}`,
  (n) => `released [abc12${10 + n}] to all`,
  (n) => `deployed commit abc12${10 + n}`,
  (n) => `replicas ready 3/${n}`,
  (n) => `queue depth [${n}]`,
  (n) => `batch ${n} rows`,
  (n) => `job ${n}% done`,
  (n) => `request ${200 + n}`,
  (n) => `listening on 0.0.0.0:${30000 + n}`,
  (n) => `login from 10.0.0.${n}`,
  (n) => `certificate expires 2027-01-${10 + n}`,
  (n) => `next run at 11:${10 + n}:00`,
  (n) => `p99 latency ${100 + n}ms`,
  (n) => `backup took ${100 + n}ms`,
  (n) => `req-${n} took ${1000 + n}ms`,
  (n) => `req-${n} took ${1 + n}s`,
  (n) => `req-${n} retrying in ${n}ms`,
  (n) => `removed /srv/uploads/${n}.pdf`,
  (n) => `DELETE /users/${n} 204`,
  (n) => `GET /pay?amount=${n} 200`,
  (n) => `"GET /export HTTP/1.1" 200 ${n * 1000}`,
  (n) => `WARN licence ends 2027-01-${10 + n}`,
  (n) => `ERROR job ${n} lost`,
])("entries of form %# differ, and all stay", async (message) => {
  expect(await left((n) => `${stamp(n)} INFO ${message(n)}`)).toHaveLength(30);
});

test.each([
  (n) => `${stamp(n)} INFO heartbeat`,
  (n) => `web-1  | [${stamp(n)},${n}] INFO heartbeat`,
  (n) => `2026-05-04T10:00:${10 + n}.5Z ${stamp(n)} INFO heartbeat`,
  (n) => `INFO ${stamp(n)} heartbeat`,
  (n) => `May  4 10:00:${10 + n} box cron[${400 + n}]: session opened`,
  (n) => `[  ${n}.000123] usb 1-1: reset`,
  (n) => `level=info ts=2026-05-04T10:00:${10 + n}Z msg=served trace_id=x${n} duration=${n}ms`,
  (n) => `{"level":30,"time":17780000000${10 + n},"reqId":"r${n}","msg":"served"}`,
  (n) => `${stamp(n)} INFO [${uuid(n)}] served`,
  (n) => `${stamp(n)} [main] INFO [worker-${n}] served`,
  (n) => `${stamp(n)} INFO request handled id=${n} in ${n}ms`,
  (n) => `${stamp(n)} INFO took job ${uuid(n)} from /var/spool/shop/${n}.json`,
  (n) => `10.0.0.1 - - [04/May/2026:10:00:${10 + n} +0000] "GET /items/${n}?v=${n} HTTP/1.1" 200 512`,
  (n) => `INFO:     10.0.0.1:${50000 + n} - "GET /health HTTP/1.1" 200 OK`,
])("entries of form %# differ in bookkeeping alone, and fold", async (entry) => {
  expect(await left(entry)).toEqual([entry(0)]);
});

test("a log still ends in the state that it ended in", async () => {
  const entry = (n) => `${stamp(n)} INFO link is ${n % 2 === 0 || n === 29 ? "up" : "down"}`;
  expect(await left(entry)).toEqual([entry(0), entry(1), entry(29)]);
});
