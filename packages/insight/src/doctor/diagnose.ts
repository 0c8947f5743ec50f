import { messageOf } from "@contextclaw/core/errors";
import { checkStore } from "@contextclaw/core/store/check-store";
import { findStores } from "@contextclaw/core/store/find-stores";
import { repairStore } from "@contextclaw/core/store/repair-store";
import type { StoreAddress } from "@contextclaw/core/store/store";
import { checkEngine } from "./check-engine.ts";
import { checkRecallTool } from "./check-recall-tool.ts";
import { checkRivals } from "./check-rivals.ts";
import { checkSettings } from "./check-settings.ts";
import { checkSlot } from "./check-slot.ts";
import { checkVersions } from "./check-versions.ts";
import { error, type Finding, ok } from "./finding.ts";
import { findInstallation, type Installation, ownPlugin, type RunningHost } from "./installation.ts";

export interface Diagnosis {
  /** No finding is an error. */
  healthy: boolean;
  /** What the repair did. The findings are from after it. */
  repairs: string[];
  findings: Finding[];
}

export interface DiagnoseOptions {
  /** ContextClaw's own. */
  version: string;
  host?: RunningHost;
  /** By default, those on this machine. */
  stores?: StoreAddress[];
  repair?: boolean;
}

function checkOpenClaw(host?: RunningHost): { openClaw?: Installation; findings: Finding[] } {
  let openClaw: Installation | undefined;
  try {
    openClaw = findInstallation(host);
  } catch (cause) {
    return { findings: [error("slot", messageOf(cause), "Correct the file, or run `openclaw doctor --fix`.")] };
  }
  if (!openClaw) return { findings: [ok("slot", "OpenClaw is not set up here, so there is no plugin to check.")] };
  const { config } = openClaw;
  const ofPlugin = ownPlugin(openClaw) ? [...checkSettings(config), ...checkRecallTool(config)] : [];
  return { openClaw, findings: [...checkSlot(openClaw), ...ofPlugin, ...checkRivals(openClaw)] };
}

async function examineStore(store: StoreAddress, repair = false): Promise<Omit<Diagnosis, "healthy">> {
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

/** Checks the installation and the stores. Without `repair` it changes nothing. */
export async function diagnose({ version, host, stores: named, repair }: DiagnoseOptions): Promise<Diagnosis> {
  const { openClaw, findings: ofHost } = checkOpenClaw(host);
  const findings = [...checkVersions({ node: process.versions.node, own: version }, openClaw), ...ofHost];
  const stores = named ?? findStores(openClaw?.stateDir);
  const repairs: string[] = [];
  const readable: StoreAddress[] = [];
  if (stores.length === 0)
    findings.push(ok("store", "There is no store yet. The engine creates one on its first request."));
  for (const store of stores) {
    const examined = await examineStore(store, repair);
    repairs.push(...examined.repairs);
    findings.push(...examined.findings);
    if (examined.findings[0]?.level === "ok") readable.push(store);
  }
  const expectsEngine = stores.length > 0 ? readable.length > 0 : openClaw && ownPlugin(openClaw);
  if (expectsEngine) findings.push(...(await checkEngine(readable)));
  return { healthy: findings.every(({ level }) => level !== "error"), repairs, findings };
}
