import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Step, startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { pointerIn } from "@contextclaw/wire/testing/workbench";

const SCRIPT: Step[] = [
  { calls: [{ name: "read_file", arguments: { path: "deliveries.log" } }] },
  ({ results }) => `It has ${results[0]?.split("\n").length} lines.`,
  "Call it parcels.log.",
  ({ results }) => ({
    calls: [{ name: "contextclaw_recall", arguments: { id: pointerIn(results[0]), pattern: "parcel 120 " } }],
  }),
  ({ results }) => `It went to ${/parcel 120 went to (\w+)/.exec(results[1] ?? "")?.[1]}.`,
];

/** Runs an example against the scripted model, in a scratch home and with none of the caller's keys. */
export async function rehearse(example: string) {
  const model = await startScriptedModel({ script: SCRIPT });
  const home = mkdtempSync(join(tmpdir(), "contextclaw-example-"));
  const env = { HOME: home, ANTHROPIC_API_KEY: "none", ANTHROPIC_BASE_URL: model.url, LANGSMITH_TRACING: "false" };
  try {
    const file = join(import.meta.dirname, "..", `${example}.mjs`);
    return { ...(await promisify(execFile)(process.execPath, [file], { env })), requests: model.requests };
  } finally {
    await model.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

if (import.meta.main) process.stdout.write((await rehearse(process.argv[2] ?? "bare-loop")).stdout);
