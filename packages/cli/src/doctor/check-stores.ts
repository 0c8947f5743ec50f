import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { readSettings } from "@contextclaw/adapters/agent-run";
import { messageOf, RECALL_TOOL_NAME, type SessionStatus } from "@contextclaw/core";
import { findStores, hasStore, openClawStoreDir } from "@contextclaw/insight";
import { checkStore, expandPath, isRedisUrl, openStore, repairStore, type StoreAddress } from "@contextclaw/store";
import { error, type Finding, ok, warning } from "./finding.ts";
import { PLUGIN_ID } from "./host-config.ts";
import { type Installation, ownPlugin } from "./installation.ts";

/** Where the plugin keeps its originals, whether or not anything is there yet. Undefined if no other process can see it. */
export function pluginStore(openClaw: Installation | undefined): StoreAddress | undefined {
  if (!openClaw || !ownPlugin(openClaw)) return undefined;
  const { store = "level", storeDir } = openClaw.config.plugins?.entries?.[PLUGIN_ID]?.config ?? {};
  if (typeof store === "string" && isRedisUrl(store)) return { store };
  if (store !== "level") return undefined;
  const { stateDir } = openClaw;
  return {
    store,
    storeDir: typeof storeDir === "string" ? expandPath(storeDir, stateDir) : openClawStoreDir(stateDir),
  };
}

/** That of the coding agents, if the user's settings move it. */
function agentsStore(): StoreAddress | undefined {
  const { store, storeDir } = readSettings(() => {});
  if (isRedisUrl(store)) return { store };
  return store === "level" && storeDir ? { store, storeDir } : undefined;
}

/** The plugin's, the agents', and all others on this machine. */
export function storesToCheck(openClaw: Installation | undefined): StoreAddress[] {
  const found = findStores(openClaw?.stateDir);
  const isFound = (own: StoreAddress) =>
    found.some(({ store, storeDir }) => store === own.store && storeDir === own.storeDir);
  return [...[pluginStore(openClaw) ?? [], agentsStore() ?? []].flat().filter((own) => !isFound(own)), ...found];
}

/** Checks that the store could be created, since a missing store may also just be unused so far. */
function checkRoomFor(storeDir: string): Finding {
  let folder = storeDir;
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(`${folder}/`, constants.W_OK | constants.X_OK);
    if (statfsSync(folder).bavail === 0) throw new Error("the disk is full");
    return ok("store", `There is no store yet. The engine creates it at ${storeDir} on its first request.`);
  } catch (cause) {
    return error(
      "store",
      `No store can be created at ${storeDir}: ${messageOf(cause)}.`,
      `Make ${folder} writable, or move the store with \`storeDir\`.`,
    );
  }
}

export async function examineStore(
  store: StoreAddress,
  repair = false,
): Promise<{ repairs: string[]; findings: Finding[] }> {
  if (store.storeDir && !hasStore(store.storeDir)) return { repairs: [], findings: [checkRoomFor(store.storeDir)] };
  let results = await checkStore(store);
  const repairs: string[] = [];
  if (repair && results.some((result) => !result.ok)) {
    repairs.push(...(await repairStore(store).catch((cause) => [`The repair stopped: ${messageOf(cause)}`])));
    results = await checkStore(store);
  }
  const findings = results.map((result) =>
    result.ok ? ok("store", result.cause) : error("store", result.cause, result.fix ?? "See docs/store.md."),
  );
  return { repairs, findings };
}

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
