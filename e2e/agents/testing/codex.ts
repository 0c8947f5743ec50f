import { join } from "node:path";
import { type User, write } from "./user.ts";

/** Codex on an API key, with the scripted model as the user's own base URL. `more` goes first in its config.toml. */
export function setUpCodex({ env, home, model }: User, more = ""): void {
  env.CODEX_API_KEY = "sk-scripted-0123456789abcdef";
  const offline = "check_for_update_on_startup = false\nanalytics.enabled = false\nfeatures.plugins = false";
  // Its sandbox needs user namespaces, which a container may not give.
  const unasked = 'approval_policy = "never"\nsandbox_mode = "danger-full-access"';
  write(join(home, ".codex/config.toml"), `openai_base_url = "${model.url}/v1"\n${offline}\n${unasked}\n${more}\n`);
}

const script = (input: string) => ({ calls: [{ name: "exec", input }] });

/** Its tools in Code Mode, as replies of the scripted model. */
export const codexTools = {
  script,
  read: (name: string) => script(`text((await tools.exec_command({ cmd: "cat ${name}" })).output);`),
  write(name: string, content: string) {
    const patch = `*** Begin Patch\n*** Add File: ${name}\n${content.replace(/^/gm, "+")}\n*** End Patch`;
    return script(`text(await tools.apply_patch(${JSON.stringify(patch)}));`);
  },
  recall: (input: object) => ({
    calls: [{ namespace: "mcp__contextclaw", name: "contextclaw_recall", arguments: input }],
  }),
};
