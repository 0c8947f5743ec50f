import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type User, write } from "./user.ts";

/** Points pi's own Anthropic provider at the scripted model, with a model that binds its thinking. */
export function setUpPi({ home, env, model }: User, contextWindow = 200_000): void {
  const defaultModel = "claude-sonnet-5-5";
  Object.assign(env, { PI_OFFLINE: "1", PI_TELEMETRY: "0", ANTHROPIC_API_KEY: "sk-ant-api-scripted" });
  write(join(home, ".pi/agent/models.json"), {
    providers: { anthropic: { baseUrl: model.url, modelOverrides: { [defaultModel]: { contextWindow } } } },
  });
  write(join(home, ".pi/agent/settings.json"), {
    defaultProvider: "anthropic",
    defaultModel,
    cacheWarming: "off",
    retry: { enabled: false },
    compaction: { keepRecentTokens: 200 },
  });
}

/** pi under `run`, driven as an editor would, for what its print mode cannot do. */
export function startPi(user: User, args: string[]) {
  const child = user.start("contextclaw", ["run", "pi", "--", "--mode", "rpc", ...args]);
  const stderr = text(child.stderr);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** Resolves when pi has done all that the command set off. */
    async send(command: { type: string; message?: string }) {
      child.stdin.write(`${JSON.stringify(command)}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const event = JSON.parse(line.value);
        if (event.success === false || event.type === "extension_error") throw new Error(line.value);
        if (event.type === (command.type === "prompt" ? "agent_settled" : "response")) return;
      }
      throw new Error(`pi ended: ${await stderr}`);
    },
    async end() {
      child.stdin.end();
      await once(child, "exit");
      return stderr;
    },
  };
}
