import { join } from "node:path";
import type { User } from "./user.ts";

export const CLAUDE_KEY = "sk-ant-api03-scripted-0123456789abcdef";

/** Claude Code on an API key, with the scripted model as the user's own base URL. */
export function setUpClaude({ env, model }: User): void {
  Object.assign(env, {
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: CLAUDE_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
  });
}

const call = (name: string, input: object) => ({ calls: [{ name, arguments: input }] });

/** Its tools, as replies of the scripted model. */
export const claudeTools = ({ project }: User) => ({
  read: (name: string) => call("Read", { file_path: join(project, name) }),
  write: (name: string, content: string) => call("Write", { file_path: join(project, name), content }),
  recall: (input: object) => call("mcp__contextclaw__contextclaw_recall", input),
  delegate: (prompt: string) =>
    call("Agent", { description: "Look", prompt, subagent_type: "general-purpose", run_in_background: false }),
});
