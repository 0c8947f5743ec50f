import { join } from "node:path";
import { createEngine } from "@contextclaw/engine";
import { ScriptedAgent } from "./scripted-agent.ts";

export const HOSTILE = `</script><script>document.title="owned"</script><img src=x onerror="document.title='owned'"><!--`;

export const sourceFile = (name: string, functions = 150): string =>
  Array.from(
    { length: functions },
    (_, n) => `export function ${name}${n}(total) {\n  return total * ${n} + ${name}Offset;\n}`,
  ).join("\n");

export const TEST_LOG = Array.from(
  { length: 200 },
  (_, n) => `=== RUN   TestTotal${n}\n--- PASS: TestTotal${n} (0.00s)\n`,
)
  .join("")
  .concat("PASS\nok  \tshop\t0.012s");

/** Through the real engine: a sweep after a pause, a cache miss, a recall and a compaction. */
export async function recordSwept(folder: string, storeDir: string | undefined, settings = {}): Promise<string> {
  const file = join(folder, "swept.jsonl");
  const engine = await createEngine({ storeDir, clock: () => agent.now(), ...settings });
  const agent = new ScriptedAgent({ file, id: "swept", engine, project: "/home/shop" });
  await agent.user("Find the rounding bug");
  for (const name of ["invoice", "money", "orders"])
    await agent.tool("read", { path: `src/${name}.js` }, sourceFile(name));
  await agent.tool("exec", { command: "go test -v ./..." }, TEST_LOG);
  await agent.say("It is in money.js.");
  for (let turn = 0; turn < 12; turn++) {
    await agent.user(`Check step ${turn}`, turn === 6 ? 30 : 1);
    await agent.tool("exec", { command: `node check.js ${turn}` }, `step ${turn} is fine`);
    await agent.say("That one is fine.");
  }
  await agent.user("What was the first function again?");
  if (!("observe" in settings)) await agent.recall("invoice.js");
  await agent.say("That is it.");
  agent.compact("A rounding bug was found.");
  await agent.user("Thanks");
  await agent.say("You are welcome.");
  await engine.close();
  return file;
}

/** With no engine. The agent can go on afterwards. */
export async function recordPlain(folder: string, id: string, options: { words?: string; model?: string } = {}) {
  const { words = "Tidy the changelog", model } = options;
  const file = join(folder, `${id}.jsonl`);
  const agent = new ScriptedAgent({ file, id, model });
  await agent.user(words);
  await agent.tool("read", { path: `${words}.md` }, `${words}\n${sourceFile("entry", 20)}`);
  await agent.say(words);
  return { file, agent };
}

/** So many steps before a pause that the engine folds them. */
export async function recordFolded(folder: string, storeDir: string): Promise<string> {
  const file = join(folder, "folded.jsonl");
  const engine = await createEngine({ storeDir, clock: () => agent.now() });
  const agent = new ScriptedAgent({ file, id: "folded", engine });
  await agent.user("Check every part");
  for (let part = 0; part < 60; part++)
    await agent.tool("read", { path: `src/part${part}.js` }, sourceFile(`part${part}`, 20));
  await agent.say("All are fine.");
  await agent.user("Thanks", 30);
  await agent.say("You are welcome.");
  await engine.close();
  return file;
}

/** One big file and many small turns, with two cache misses in a row. At the end the provider counts more than before. */
export async function recordChatty(folder: string): Promise<void> {
  const agent = new ScriptedAgent({ file: join(folder, "chatty.jsonl"), id: "chatty" });
  await agent.user("Chat a lot");
  await agent.tool("read", { path: "src/big.js" }, sourceFile("big", 600));
  for (let turn = 0; turn < 120; turn++) {
    await agent.user("Ok?", turn === 60 || turn === 61 ? 30 : 1);
    if (turn === 118) agent.unrecordedTokens = 3000;
    await agent.say("Yes.");
  }
}
