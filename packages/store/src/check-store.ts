import { type ErrorCode, isContextClawError, messageOf, plural } from "@contextclaw/core";
import { limitsOf } from "./admin/limits.ts";
import { listSlots, surveyItems, surveyRecords } from "./admin/survey.ts";
import type { Backend } from "./backend.ts";
import { withBackend } from "./open-store.ts";
import type { Finding, StoreOptions } from "./store.ts";
import { transact } from "./transaction.ts";

const REPAIR = "Run `contextclaw doctor --repair`.";

const FIXES: Partial<Record<ErrorCode, string>> = {
  STORE_LOCKED: "Stop or resume the process that holds it: `lsof` on the store's LOCK file names it.",
  STORE_FULL: "Free some space, or move the store with `storeDir`.",
  STORE_READ_ONLY: "Run as the store's owner and let it be written, or move it with `storeDir`.",
  STORE_CORRUPT: REPAIR,
  STORE_TOO_NEW: "Upgrade ContextClaw.",
};

/** Reads the whole store against its checksums. It never rejects, and creates no store. */
export async function checkStore(options: StoreOptions): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    await withBackend(options, async (backend) => {
      // First the content: damage to the medium only shows once it is opened.
      try {
        await backend.verify();
        findings.push(await checkContent(backend));
        findings.push(...(await checkQuota(backend, options)));
      } catch (error) {
        findings.push(failureOf(error));
      }
      findings.push(...(await backend.inspect()));
    });
  } catch (error) {
    if (findings.every(({ ok }) => ok)) findings.push(failureOf(error));
  }
  return findings;
}

const failureOf = (error: unknown): Finding => ({
  ok: false,
  cause: messageOf(error),
  fix:
    (isContextClawError(error) && FIXES[error.code]) ||
    "Check the `store` and `storeDir` settings, and the server if any.",
});

async function checkContent(backend: Backend): Promise<Finding> {
  const total = { sessions: 0, items: 0, damagedItems: 0, damagedSessions: 0 };
  for (const slot of await listSlots(backend)) {
    const records = await transact(backend, (tx) => surveyRecords(tx, slot));
    const { items, damaged } = await surveyItems(backend, slot);
    total.sessions += records.head ? 1 : 0;
    total.damagedSessions += records.brokenJournal || records.damaged.length > 0 ? 1 : 0;
    total.items += items;
    total.damagedItems += damaged.length;
  }
  const store = `The store at ${backend.location}`;
  if (total.damagedItems + total.damagedSessions > 0) {
    const cause = `${store} is corrupt: ${total.damagedItems} of ${total.items} originals and the records of ${plural(total.damagedSessions, "session")} are damaged.`;
    return { ok: false, cause, fix: REPAIR };
  }
  if (total.sessions === 0) return { ok: true, cause: `${store} holds nothing yet.` };
  return {
    ok: true,
    cause: `${store} is whole: ${plural(total.items, "original")} of ${plural(total.sessions, "session")}.`,
  };
}

async function checkQuota(backend: Backend, options: StoreOptions): Promise<Finding[]> {
  const [used, { quotaBytes }] = [await backend.usedBytes(), await limitsOf(backend, options)];
  if (used <= quotaBytes) return [];
  const cause = `The store holds ${used} bytes, over its quota of ${quotaBytes}.`;
  return [{ ok: false, cause, fix: "Run `contextclaw store gc`, or raise `quotaBytes`." }];
}
