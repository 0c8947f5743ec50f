import { text } from "node:stream/consumers";
import { answerHook, DEFAULT_GATE_LINES, GATE_MODES, type GateSettings } from "@contextclaw/gate";
import { type Command, Option } from "commander";
import { asHook } from "../as-hook.ts";
import { parseCount } from "../options.ts";

const HELP = `
Reads one PreToolUse event on stdin. Add it to .claude/settings.json:

  { "hooks": { "PreToolUse": [{ "matcher": "Read",
      "hooks": [{ "type": "command", "command": "contextclaw gate --mode observe" }] }] } }

Ranged reads and small, missing or binary files always pass.
See first what it could save: contextclaw analyze --ceiling

Exit codes: 0 answered, 1 bad input or options. Never 2, on which Claude Code would block the read.`;

export function define(command: Command): void {
  asHook(command)
    .addOption(
      new Option("--mode <mode>", "observe: tell the user and allow; enforce: refuse and suggest a ranged read")
        .choices(GATE_MODES)
        .default("off"),
    )
    .option("--lines <count>", "the most lines that a whole-file read may have", parseCount, DEFAULT_GATE_LINES)
    .option("--json", "print {} for a read that passes, instead of nothing")
    .addHelpText("after", HELP)
    .action(async (options: GateSettings & { json?: boolean }) => {
      if (process.stdin.isTTY)
        throw new Error("The gate is a hook, and reads its event on stdin. Add --help for the set-up.");
      const output = await answerHook(await text(process.stdin), options);
      if (output || options.json) console.log(JSON.stringify(output ?? {}));
    });
}
