import { join } from "node:path";
import { expect, test } from "vitest";
import { readLedgers } from "../analysis/read-ledgers.ts";
import type { Selection } from "../analysis/selection.ts";
import { MINUTE, openClaw, reply, START, tempHome, usage, user } from "../testing/transcripts.ts";
import { readStatus } from "./current-session.ts";

const PROXIED = "proxy-0123456789ab";

const conversation = (calls: number, delay = 0) =>
  Array.from({ length: calls }, (_, call) => [
    user("Go on", START + call * MINUTE),
    reply(usage(5, 1000 * call, 1000, 9), START + call * MINUTE + delay),
  ]).flat();

/** The client writes last, as it does in life. */
function record(proxyCalls: number, clientCalls: number) {
  const { home, write } = tempHome();
  write(`.contextclaw/proxy/${PROXIED}.jsonl`, openClaw(conversation(proxyCalls, 40), PROXIED, ""));
  write(".contextclaw/proxy/proxy-ffffffffffff.jsonl", openClaw([reply(usage(77))], "proxy-ffffffffffff", ""));
  return { home, client: write(".pi/agent/sessions/client.jsonl", openClaw(conversation(clientCalls), "client")) };
}

async function callsBySession(selection: Partial<Selection>) {
  const ledgers = await Array.fromAsync(readLedgers({ paths: [], ...selection }, {}));
  return Object.fromEntries(ledgers.map(({ session, ledger }) => [session.id, ledger.calls.length]));
}

test.each([
  ["all calls", 3, PROXIED],
  ["all but the one that still streams", 4, PROXIED],
  ["only its early calls", 5, "client"],
])("where the proxy recorded %s, status shows the right record", async (_, clientCalls, id) => {
  const { client } = record(3, clientCalls);
  for (const paths of [[], [client]]) expect((await readStatus({ paths }))?.id).toBe(id);
});

test("a proxied conversation counts once, in a folder that was named too", async () => {
  const { home } = record(3, 3);
  for (const paths of [[], [join(home, ".pi"), join(home, ".contextclaw")]])
    expect(await callsBySession({ paths })).toEqual({ [PROXIED]: 3, "proxy-ffffffffffff": 1 });
});

test("a filter that fits only the client still finds its calls", async () => {
  record(3, 3);
  for (const filter of [{ project: "shop" }, { agent: "pi" }, { session: "cli" }])
    expect(await callsBySession(filter)).toEqual({ client: 3 });
  expect(await callsBySession({ session: "proxy-01" })).toEqual({ [PROXIED]: 3 });
});
