export { dryRun } from "./assemble.ts";
export { createEngine } from "./create-engine.ts";
export { branchSession, shareAll } from "./share/branch-session.ts";
export { handOffIn } from "./share/registry.ts";
