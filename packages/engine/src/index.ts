export { createEngine } from "./create-engine.ts";
export { branchSession } from "./share/branch-session.ts";
export { handOffIn } from "./share/registry.ts";
