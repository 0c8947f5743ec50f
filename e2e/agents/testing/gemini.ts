import { join } from "node:path";
import { type User, write } from "./user.ts";

export const GEMINI_KEY = "AIzaSyScripted0123456789abcdefghijklmno";

/** Gemini CLI on an API key, in a trusted folder, with the scripted model as the user's own base URL. */
export function setUpGemini({ env, home, project, model }: User, settings: object = {}): void {
  Object.assign(env, { GOOGLE_GEMINI_BASE_URL: model.url, GEMINI_API_KEY: GEMINI_KEY, GEMINI_CLI_NO_RELAUNCH: "true" });
  write(join(home, ".gemini/trustedFolders.json"), { [project]: "TRUST_FOLDER" });
  write(join(home, ".gemini/settings.json"), {
    security: { auth: { selectedType: "gemini-api-key" } },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    // Otherwise a second model is asked which one to use, and whether that goes round in circles.
    model: { name: "gemini-3.1-pro-preview", disableLoopDetection: true },
    ...settings,
  });
}

const call = (name: string, input: object) => ({ calls: [{ name, arguments: input }] });

/** Its tools, as replies of the scripted model. */
export const geminiTools = {
  read: (name: string) => call("read_file", { file_path: name }),
  write: (name: string, content: string) => call("write_file", { file_path: name, content }),
  delegate: (prompt: string) => call("invoke_agent", { agent_name: "generalist", prompt }),
  recall: (input: object) => call("mcp_contextclaw_contextclaw_recall", input),
};
