import { definePluginEntry } from "openclaw/plugin-sdk/plugin-entry";
import manifest from "../openclaw.plugin.json" with { type: "json" };
import { register as chatCommand } from "./features/chat-command.ts";
import { register as cleanUp } from "./features/clean-up.ts";
import { register as cli } from "./features/cli.ts";
import { register as contextEngine } from "./features/context-engine.ts";
import { register as inTurn } from "./features/in-turn.ts";
import { register as sharing } from "./features/sharing.ts";
import { register as studio } from "./features/studio.ts";
import { register as tools } from "./features/tools.ts";
import { createRuntime } from "./runtime.ts";

const FEATURES = [contextEngine, tools, chatCommand, cleanUp, sharing, inTurn, studio, cli];

export default definePluginEntry({
  id: manifest.id,
  name: manifest.name,
  description: manifest.description,
  register(api) {
    const runtime = createRuntime(api);
    for (const register of FEATURES) register(api, runtime);
  },
});
