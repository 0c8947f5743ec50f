import { error, type Finding, ok, warning } from "./finding.ts";
import { type Installation, ownPlugin } from "./installation.ts";

export const OLDEST = { node: "20.19.0", openClaw: "2026.9.6" };
/** The first Node with zstd, and a `node:sqlite` that can wait for a busy database. */
const READS_SQLITE = "22.16.0";

const isBefore = (version: string, other: string): boolean => version.localeCompare(other, "en", { numeric: true }) < 0;

function checkNode(node: string, hasOpenClaw: boolean): Finding {
  if (isBefore(node, OLDEST.node))
    return error("versions", `Node ${node} is too old.`, `Install Node ${OLDEST.node} or later.`);
  if (!hasOpenClaw || !isBefore(node, READS_SQLITE)) return ok("versions", `Node ${node}.`);
  const fix = "Run this command on the Node that OpenClaw uses, or use `openclaw contextclaw status`.";
  return warning("versions", `Node ${node} cannot read OpenClaw's SQLite transcripts.`, fix);
}

function checkHost({ version }: Installation): Finding {
  const needed = `The plugin needs ${OLDEST.openClaw} or later`;
  if (!version)
    return warning("versions", "OpenClaw's version is not known.", `${needed}: see \`openclaw --version\`.`);
  if (isBefore(version, OLDEST.openClaw))
    return error("versions", `OpenClaw ${version} is too old.`, `${needed}: run \`openclaw update\`.`);
  return ok("versions", `OpenClaw ${version}.`);
}

function checkOwn(command: string, plugin = command): Finding {
  if (plugin === command) return ok("versions", `ContextClaw ${command}.`);
  const fix = "Install both from the same release, since they share a store.";
  return warning("versions", `The command is ContextClaw ${command}, but the plugin is ${plugin}.`, fix);
}

export function checkVersions(versions: { node: string; own: string }, openClaw?: Installation): Finding[] {
  return [
    checkOwn(versions.own, openClaw && ownPlugin(openClaw)?.version),
    checkNode(versions.node, openClaw !== undefined),
    ...(openClaw ? [checkHost(openClaw)] : []),
  ];
}
