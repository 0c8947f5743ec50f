import { RECALL_TOOL_NAME } from "@contextclaw/core/pointer";
import type { SessionStatus } from "@contextclaw/core/report";
import { openStore } from "@contextclaw/core/store/open-store";
import type { StoreAddress } from "@contextclaw/core/store/store";
import { type Finding, ok, warning } from "./finding.ts";

async function statusesIn({ store: kind, storeDir }: StoreAddress): Promise<SessionStatus[]> {
  const store = openStore({ store: kind, storeDir });
  try {
    const statuses: SessionStatus[] = [];
    for (const id of await store.listSessions()) {
      const status = await store.readStatus(id);
      if (status) statuses.push(status);
    }
    return statuses;
  } finally {
    await store.close();
  }
}

/** What the engine itself last recorded: the proof that it runs, whatever the config says. */
export async function checkEngine(stores: readonly StoreAddress[]): Promise<Finding[]> {
  const statuses = (await Promise.all(stores.map((store) => statusesIn(store).catch(() => [])))).flat();
  const [latest] = statuses.sort((a, b) => b.at - a.at);
  if (!latest) {
    const fix =
      "Send the agent a message, and check again. If this stays, restart the gateway. On Codex and CLI runtimes the engine stays out.";
    return [warning("engine", "The engine has not yet assembled a request.", fix)];
  }
  const ran = `The engine last assembled a request at ${new Date(latest.at).toISOString()}`;
  const { waiting, warnings } = latest.report;
  if (waiting?.reason === "no-recall-tool") {
    return [
      warning(
        "engine",
        `${ran}, for a model without ${RECALL_TOOL_NAME}.`,
        "Allow the tool for that agent, provider or sender.",
      ),
    ];
  }
  if (warnings.length === 0) return [ok("engine", `${ran}.`)];
  return [
    warning("engine", `${ran}, and warned: ${warnings.join(" ")}`, "Mend that cause. The next request clears this."),
  ];
}
