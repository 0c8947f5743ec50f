import { messageOf } from "@contextclaw/core";
import type { StoreAddress } from "@contextclaw/store";
import { checkRivals, checkSettings, checkSlot, checkVersions } from "./check-host.ts";
import { checkInTurnProxy } from "./check-proxy.ts";
import { checkRecallTool } from "./check-recall-tool.ts";
import { checkEngine, examineStore, pluginStore, storesToCheck } from "./check-stores.ts";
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
  /** Given, so that the plugin, which has no use for it, is built without all that knows the coding agents. */
  checkAgents?(): Promise<Finding[]>;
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

/** Checks the installation, the agents and the stores. Without `repair` it changes nothing, but may start the proxy. */
export async function diagnose({
  version,
  host,
  stores: named,
  repair,
  checkAgents,
}: DiagnoseOptions): Promise<Diagnosis> {
  const { openClaw, findings: ofHost } = checkOpenClaw(host);
  const findings = [...checkVersions({ node: process.versions.node, own: version }, openClaw), ...ofHost];
  if (openClaw) findings.push(...(await checkInTurnProxy(openClaw.config)));
  if (checkAgents) findings.push(...(await checkAgents()));
  const stores = named ?? storesToCheck(openClaw);
  const repairs: string[] = [];
  if (stores.length === 0) findings.push(ok("store", "There is no store on this machine."));
  for (const store of stores) {
    const examined = await examineStore(store, repair);
    repairs.push(...examined.repairs);
    findings.push(...examined.findings);
  }
  const isHealthy = () => findings.every(({ level }) => level !== "error");
  // An earlier error already explains why the engine has not run, so that is checked only without one.
  const engineStore = named?.[0] ?? pluginStore(openClaw);
  if (engineStore && isHealthy()) findings.push(await checkEngine(engineStore));
  return { healthy: isHealthy(), repairs, findings };
}
