import { RECALL_TOOL_NAME, type SessionStatus } from "@contextclaw/core";
import { openStore, type StoreAddress } from "@contextclaw/store";
import { type Finding, ok, warning } from "./finding.ts";

const NEVER_RAN_FIX =
  "Send the agent a message, and check again. If this stays, restart the gateway. On Codex and CLI runtimes the engine stays out.";

async function latestStatus(address: StoreAddress): Promise<SessionStatus | undefined> {
  const store = openStore({ store: address.store, storeDir: address.storeDir });
  try {
    let latest: SessionStatus | undefined;
    for (const id of await store.listSessions()) {
      const status = await store.readStatus(id);
      if (status && status.at >= (latest?.at ?? 0)) latest = status;
    }
    return latest;
  } finally {
    await store.close();
  }
}

/** What the engine itself last recorded: the proof that it runs, whatever the config says. */
export async function checkEngine(address: StoreAddress): Promise<Finding> {
  const latest = await latestStatus(address);
  if (!latest) return warning("engine", "The engine has not yet assembled a request.", NEVER_RAN_FIX);
  const ran = `The engine last assembled a request at ${new Date(latest.at).toISOString()}`;
  const { waiting, warnings } = latest.report;
  if (waiting?.reason === "no-recall-tool") {
    return warning(
      "engine",
      `${ran}, for a model without ${RECALL_TOOL_NAME}.`,
      "Allow the tool for that agent, provider or sender.",
    );
  }
  if (warnings.length === 0) return ok("engine", `${ran}.`);
  return warning(
    "engine",
    `${ran}, and warned: ${warnings.join(" ")}`,
    "Mend that cause. The next request clears this.",
  );
}
