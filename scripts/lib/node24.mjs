import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fromCondaForge, onPath } from "./conda.mjs";

/** OpenClaw's own range. @param {string} node */
function runsOpenClaw(node) {
  const version = spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? "";
  const [major = 0, minor = 0] = version.slice(1).split(".").map(Number);
  return (major === 24 && minor >= 16) || (major === 26 && minor >= 1) || major > 26;
}

/** The Node that tests and benchmarks run on, and an environment that has it first on PATH. */
export function node24() {
  const node =
    [process.execPath, ...onPath("node")].find(runsOpenClaw) ??
    fromCondaForge({
      program: "node",
      spec: "nodejs>=24.16,<25",
      otherwise: "This needs Node 24.16 or a later 24. Install it from https://nodejs.org",
    });
  const PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  // Tests of the released package also run it on the Node that the user started with.
  return { node, env: { ...process.env, PATH, CONTEXTCLAW_USER_NODE: process.execPath } };
}
