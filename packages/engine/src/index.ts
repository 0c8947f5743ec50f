export { dryRun } from "./assemble.ts";
export { storeAll } from "./brief.ts";
export { createEngine } from "./create-engine.ts";
export { branchSession, shareAll } from "./share/branch-session.ts";
export { handOffIn } from "./share/registry.ts";
