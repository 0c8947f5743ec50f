import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import manifest from "../../openclaw.plugin.json" with { type: "json" };
import packageManifest from "../../package.json" with { type: "json" };
import { releaseEngines } from "../engines.ts";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

const COMMANDS = {
  status: "Show the current conversation at a glance",
  doctor: "Check the installation and the store",
};

/** An install runs none of a plugin's code, so this is said at the first start after it. */
function welcome({ logger }: PluginApi, stateDir: string): void {
  const mark = join(stateDir, "contextclaw", "welcomed");
  if (existsSync(mark)) return;
  logger.info(
    "ContextClaw is at work. To see which settings would lower the bill further: openclaw contextclaw optimize",
  );
  writeFileSync(mark, "");
}

/** `openclaw contextclaw optimize`, and `status` and `doctor` for those who have installed only the plugin. */
export function register(api: PluginApi, runtime: Runtime): void {
  const { stateDir } = runtime;
  api.registerService({
    id: "contextclaw-welcome",
    start: () => runtime.attempt("say welcome", () => welcome(api, stateDir)),
  });
  api.registerCli(
    ({ program, config }) => {
      const parent = program.command(manifest.id).description(manifest.cliCommands[0]?.description ?? "");
      parent
        .command("optimize")
        .description("List the changes to openclaw.json that would lower the bill, and make them")
        .argument("[names...]", "with --apply: changes to make although they give something up")
        .option("--apply", "make the changes that give up nothing")
        .option("--undo", "take back all that --apply changed, and keep your later edits")
        .option("--yes", "do not ask before --apply changes anything")
        .option("--json", "print the list as JSON")
        .action(async (names, flags) => {
          const [{ optimize }, { reportFailure }] = await Promise.all([
            import("../optimize/command.ts"),
            import("@contextclaw/cli"),
          ]);
          await optimize(runtime, names, flags).catch((error) => {
            process.exitCode = reportFailure(error);
          });
          await releaseEngines();
        });
      for (const [name, summary] of Object.entries(COMMANDS)) {
        // The command parses its own arguments, --help among them, so that it is loaded only when it runs.
        const command = parent.command(name).description(summary).helpOption(false);
        command
          .allowUnknownOption()
          .allowExcessArguments()
          .action(async () => {
            const { runInHost } = await import("@contextclaw/cli");
            const versions = { version: api.runtime.version, pluginVersion: packageManifest.version };
            await runInHost([name, summary], command.args, { stateDir, config, ...versions });
          });
      }
    },
    { descriptors: manifest.cliCommands },
  );
}
