import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { jsonl, MODEL, tempHome } from "@contextclaw/insight/testing/transcripts";
import { expect, test } from "vitest";

const CLI = join(import.meta.dirname, "../../../../dist/cli.js");
const NODE = process.env.CONTEXTCLAW_USER_NODE ?? process.execPath;

const session = (path: string) =>
  JSON.stringify({
    transcript_path: path,
    model: { display_name: "Sonnet" },
    cost: { total_cost_usd: 1.5 },
    context_window: { context_window_size: 200_000, current_usage: null },
  });

function callAt(time: number): string {
  const usage = { input_tokens: 0, output_tokens: 0, cache_creation_input_tokens: 80_000 };
  return jsonl([{ type: "assistant", timestamp: new Date(time), message: { id: "m", model: MODEL, usage } }]);
}

test.each([
  [session("warm.jsonl"), /^Sonnet · \$1\.50 · context 80\.0k \(40%\) · cache \d min left\n$/],
  [session("cold.jsonl"), /^Sonnet .* cache cold: next message writes 80\.0k \(\$0\.30\)\n$/],
  [session("missing.jsonl"), /^Sonnet · \$1\.50 · no call yet\n$/],
  [session("."), /^Sonnet · \$1\.50 · transcript not read: .*\n$/],
  ["", /^No session came.*"statusLine".*\n$/],
])("prints one line, and exits with 0 (%#)", (input, line) => {
  const { home, write } = tempHome();
  write("warm.jsonl", callAt(Date.now()));
  write("cold.jsonl", callAt(Date.now() - 360_000));
  const ran = spawnSync(NODE, [CLI, "statusline"], { cwd: home, env: { HOME: home }, input, encoding: "utf8" });
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringMatching(line), stderr: "" });
});
