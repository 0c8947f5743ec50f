import manifest from "../../openclaw.plugin.json" with { type: "json" };
import packageManifest from "../../package.json" with { type: "json" };
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

const COMMANDS = {
  status: "Show the current conversation at a glance",
  doctor: "Check the installation and the store",
};

/** `openclaw contextclaw status` and `doctor`, for those who have installed only the plugin. */
export function register(api: PluginApi, { stateDir }: Runtime): void {
  api.registerCli(
    ({ program, config }) => {
      const parent = program.command(manifest.id).description(manifest.cliCommands[0]?.description ?? "");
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
