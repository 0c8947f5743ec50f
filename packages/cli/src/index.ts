export { runInHost } from "./run-in-host.ts";
