import { serveStdio } from "@contextclaw/adapters/mcp";
import { ContextClawError } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import type { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };

interface Options {
  session?: string;
  storeDir?: string;
}

export function define(command: Command): void {
  command
    .option("--session <id>", "answer from the store for this one session, without the proxy")
    .option("--store-dir <folder>", "the store that holds that session")
    .addHelpText(
      "after",
      "\nWithout --session, `contextclaw proxy` supplies each answer: only it knows which conversation asks.",
    )
    .action(async ({ session: sessionId, storeDir }: Options) => {
      const { version } = manifest;
      // --store-dir alone is accepted, so that the proxy's flag can be copied; the proxy then reads the store.
      if (sessionId === undefined) return serveStdio({ version });
      if (!sessionId) throw new ContextClawError("INVALID_INPUT", "--session is empty. Give a session's id.");
      const engine = await createEngine({ storeDir });
      process.once("beforeExit", () => engine.close());
      await serveStdio({ version, answer: (input) => engine.answerRecall({ sessionId, arguments: input }) });
    });
}
