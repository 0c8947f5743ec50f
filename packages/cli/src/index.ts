export { reportFailure } from "./failure.ts";
export { money } from "./print/format.ts";
export { runInHost } from "./run-in-host.ts";
