import { DEFAULT_QUOTA_BYTES } from "@contextclaw/core";
import type { Backend } from "../backend.ts";
import { KEY } from "../format.ts";
import type { Limits } from "../store.ts";
import { transact } from "../transaction.ts";
import { getIfWhole } from "./survey.ts";

/** Those given, else those of the engine that last tidied the store, else the defaults. */
export async function limitsOf(backend: Backend, given: Limits): Promise<Limits & { quotaBytes: number }> {
  const stored = await transact(backend, (tx) => getIfWhole<Limits>(tx, KEY.limits));
  return {
    quotaBytes: given.quotaBytes ?? stored?.quotaBytes ?? DEFAULT_QUOTA_BYTES,
    maxAgeDays: given.maxAgeDays ?? stored?.maxAgeDays,
  };
}
