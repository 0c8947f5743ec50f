export { type MadeEdit, makeEdit, reverseEdit } from "./config/edits.ts";
export { json5 } from "./config/json-syntax.ts";
export { valueAt } from "./config/syntax.ts";
export { TextFiles } from "./config/text-files.ts";
export { reportFailure } from "./failure.ts";
export { confirmChanges } from "./print/confirm.ts";
export { money } from "./print/format.ts";
export { runInHost } from "./run-in-host.ts";
