import { once } from "node:events";
import { serveStdio } from "@contextclaw/adapters/mcp";
import { ContextClawError, messageOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { type Command, Option } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { refuseStart } from "../enable/starter.ts";
import { keepProxyAwake, wakeProxy } from "../enable/wake-proxy.ts";

interface Options {
  session?: string;
  storeDir?: string;
  wake?: boolean;
  required?: boolean;
}

async function refuse(reason: string): Promise<void> {
  await once(process.stdin, "data");
  console.log(refuseStart(reason));
  process.stdin.destroy();
}

export function define(command: Command): void {
  command
    .option("--session <id>", "answer from the store for this one session, without the proxy")
    .option("--store-dir <folder>", "the store that holds that session")
    .option("--wake", "keep the proxy of the enabled agents running")
    .addOption(new Option("--required", "refuse to start if that proxy does not").hideHelp())
    .addHelpText(
      "after",
      "\nWithout --session, `contextclaw proxy` supplies each answer: only it knows which conversation asks.",
    )
    .action(async ({ session: sessionId, storeDir, wake, required }: Options) => {
      const { version } = manifest;
      // The agent sends its first request as soon as this server has answered, so the proxy comes first.
      try {
        if (wake) void keepProxyAwake(await wakeProxy());
      } catch (error) {
        if (required) return refuse(messageOf(error));
        void keepProxyAwake(undefined);
      }
      // --store-dir alone is accepted, so that the proxy's flag can be copied; the proxy then reads the store.
      if (sessionId === undefined) return serveStdio({ version });
      if (!sessionId) throw new ContextClawError("INVALID_INPUT", "--session is empty. Give a session's id.");
      const engine = await createEngine({ storeDir });
      process.once("beforeExit", () => engine.close());
      await serveStdio({ version, answer: (input) => engine.answerRecall({ sessionId, arguments: input }) });
    });
}
