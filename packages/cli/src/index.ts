export { COMMANDS } from "./command-list.ts";
export { count, plural } from "./print/format.ts";
export { runInHost } from "./run-in-host.ts";
