/** The parsers that the package keeps to itself, for the fuzzer. */
export { digest } from "../digest/digest.ts";
export { RecordWriter } from "../fold/record.ts";
export { splitStub, stubHeader, writeStub } from "../pointer.ts";
export { DIGESTS } from "../settings/settings.ts";
export { everyCommand } from "../shell/every-command.ts";
export { outputCommands } from "../shell/output-commands.ts";
