// Makes the transcript of `contextclaw demo` again: node scripts/demo/record.mjs
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../lib/run.mjs";
import { TURNS } from "./conversation.mjs";
import { Recorder } from "./recorder.mjs";
import { shopData } from "./shop-data.mjs";

const NOTE = "Scripted by scripts/demo/record.mjs: the tools really ran, but no model and no person took part.";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "contextclaw-demo-")));
try {
  cpSync(join(ROOT, "scripts/demo/fixtures/shop"), folder, { recursive: true });
  const agent = new Recorder(folder);
  for (const [path, content] of Object.entries(shopData())) agent.put(path, content);
  agent.shell("git init -b main && git add -A && git commit -m 'Invoice the March orders'");
  for (const turn of TURNS) turn(agent);
  const lines = agent.messages.map((message) => JSON.stringify(message)).join(",\n");
  writeFileSync(
    join(ROOT, "packages/cli/src/demo/fixtures/transcript.json"),
    `{"note":${JSON.stringify(NOTE)},"messages":[\n${lines}\n]}\n`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
