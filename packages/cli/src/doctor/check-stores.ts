import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "@contextclaw/core";
import { findStores, hasStore, openClawStoreDir } from "@contextclaw/insight";
import { checkStore, expandPath, isRedisUrl, repairStore, type StoreAddress } from "@contextclaw/store";
import { error, type Finding, ok } from "./finding.ts";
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

/** The plugin's, and all others on this machine. */
export function storesToCheck(openClaw: Installation | undefined): StoreAddress[] {
  const found = findStores(openClaw?.stateDir);
  const own = pluginStore(openClaw);
  const isOwn = ({ store, storeDir }: StoreAddress) => store === own?.store && storeDir === own?.storeDir;
  return own && !found.some(isOwn) ? [own, ...found] : found;
}

/** A store that could never be created looks, from outside, like one that is not needed yet. */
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
