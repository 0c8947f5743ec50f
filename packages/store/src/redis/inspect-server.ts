import type { Finding } from "../store.ts";
import type { Connection } from "./connection.ts";

const UNTOLD =
  "The server's settings were not checked, as it refuses INFO. It needs `appendonly yes`, `appendfsync always` and `maxmemory-policy noeviction`.";

const verdict = (ok: boolean, good: string, cause: string, fix: string): Finding =>
  ok ? { ok, cause: good } : { ok, cause, fix };

/** Whether the server will keep what it is given. */
export async function inspectServer(connection: Connection): Promise<Finding[]> {
  const info = await connection.call((client) =>
    client.info().catch((error) => (/^(NOPERM|ERR unknown command)/.test(error.message) ? "" : Promise.reject(error))),
  );
  if (!info) return [{ ok: true, cause: UNTOLD }];
  const field = (name: string) => new RegExp(`^${name}:(.*?)\\r?$`, "m").exec(info)?.[1];
  // Hosted servers often forbid CONFIG.
  const config = await connection.call((client) => client.config("GET", "appendfsync").catch(() => []));
  const fsync = Array.isArray(config) ? config[1] : undefined;
  const policy = field("maxmemory_policy") ?? "noeviction";
  const logged = field("aof_enabled") === "1";

  const findings = [
    verdict(
      !policy.startsWith("allkeys"),
      `The server does not evict the store's keys (maxmemory-policy ${policy}).`,
      `The server may evict originals that pointers still refer to (maxmemory-policy ${policy}).`,
      "Set `maxmemory-policy noeviction`.",
    ),
    verdict(
      logged,
      "The server logs every write (appendonly yes).",
      "A restart of the server loses all that came after its last snapshot (appendonly no).",
      "Set `appendonly yes` and `appendfsync always`.",
    ),
  ];
  if (logged && fsync === undefined)
    findings.push({ ok: true, cause: "The server does not tell its `appendfsync`. It should be `always`." });
  else if (logged)
    findings.push(
      verdict(
        fsync === "always",
        "Writes are on disk before the server answers (appendfsync always).",
        `A power cut can lose originals whose pointers were already sent (appendfsync ${fsync}).`,
        "Set `appendfsync always`.",
      ),
    );
  if (field("role") !== "master")
    findings.push({ ok: false, cause: "The server is a replica.", fix: "Point `store` at the primary." });
  if (field("cluster_enabled") === "1")
    findings.push({ ok: false, cause: "The server is in cluster mode.", fix: "Use a standalone server." });
  const limit = Number(field("maxmemory"));
  if (limit > 0 && Number(field("used_memory")) > 0.95 * limit)
    findings.push({
      ok: false,
      cause: "The server is out of memory.",
      fix: "Raise `maxmemory`, or lower `quotaBytes`.",
    });
  return findings;
}
