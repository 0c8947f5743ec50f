import type { Command } from "commander";
import { demoView } from "../demo/demo-view.ts";
import { runDemo } from "../demo/run-demo.ts";
import { EXIT } from "../failure.ts";
import { print, printJson } from "../print/output.ts";

export function define(command: Command): void {
  command
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nIt needs no model and no network, and leaves nothing on disk.")
    .action(async (options: { json?: boolean }) => {
      const demo = await runDemo();
      if (options.json) printJson(demo);
      else print(...demoView(demo));
      if (!demo.recall.identical) process.exitCode = EXIT.failed;
    });
}
