import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pointersIn } from "@contextclaw/core";
import { expect, it } from "vitest";
import { type Chat, openChat } from "./testing/chat.ts";
import { dumpStore } from "./testing/disk.ts";
import { useHost } from "./testing/host.ts";
import { MODELS } from "./testing/offline-config.ts";
import { call, distinctLines, evictNotes, printing, recall } from "./testing/wire.ts";

const host = await useHost();

const run = async (chat: Chat, command: string) =>
  (await chat.say("Run it.", [call("exec", { command }), "Ran."])).last.results.at(-1) as string;

const repeated = Array<string>(200).fill("waiting for the queue to drain");
const long = distinctLines("crate");

it("folds repeated lines before the model first sees them, and leaves a file read alone", async () => {
  const chat = openChat(host);
  const output = await run(chat, printing(host, repeated));
  expect(output).toContain(repeated[0]);
  expect(output.length).toBeLessThan(300);
  writeFileSync(join(host.workspace, "repeated.txt"), repeated.join("\n"));
  const { last } = await chat.say("Read it.", [call("read", { path: "repeated.txt" }), "Read."]);
  expect(last.results).toEqual([output, repeated.join("\n")]);
});

it("switches eco on and off for one conversation, and gives back what eco left out", async () => {
  const [chat, other] = [openChat(host), openChat(host)];
  await chat.say("Hello.");
  expect((await chat.command("/contextclaw eco status")).reply).toContain("Eco is off");
  expect((await chat.command("/contextclaw eco on")).reply).toContain("Eco is on");
  const output = await run(chat, printing(host, long));
  expect(output).not.toContain(long[300]);
  expect(await recall(chat, { id: pointersIn(output)[0] })).toContain(long.join("\n"));
  expect(await run(other, printing(host, long))).toContain(long[300]);
  expect((await chat.command("/contextclaw eco off")).reply).toContain("Eco is off");
  expect(await run(chat, printing(host, long))).toContain(long[300]);
  expect((await chat.command("/contextclaw eco maybe")).reply).toContain("eco on|off|status");
});

it("keeps a key that a command printed out of the store", async () => {
  const key = `sk-ant-api03-${randomUUID().replaceAll("-", "").repeat(2)}`;
  const chat = openChat(host);
  await chat.command("/contextclaw eco on");
  const command = `${printing(host, long.with(300, `using key ${key}`))} --token ${key}`;
  const [id] = pointersIn(await run(chat, command));
  const stored = (await dumpStore(host))[await chat.sessionId()];
  expect(stored).toContain(long[301]);
  expect(stored).not.toContain(key.slice(13, 45));
  expect(await recall(chat, { id })).not.toContain(key);
});

it("gives a Code Mode program the whole output of its command", async () => {
  const chat = openChat(host, { model: MODELS.bound });
  const code = `const result = await exec({ command: "${printing(host, repeated)}" });
    return "lines: " + JSON.stringify(result).match(/drain/g).length;`;
  const { last } = await chat.say("Count.", [call("exec", { title: "Count", code }), "Counted."]);
  expect(last.results[0]).toContain(`lines: ${repeated.length}"`);
});

it("compresses the output that a Code Mode program returns, and its stub shows the failure", async () => {
  const chat = openChat(host, { model: MODELS.bound });
  const failure = "FAILED test_queue.py::test_drain";
  const command = `${printing(host, [...long, failure, ...repeated])}; true`;
  const code = `const run = await exec({ command: "${command}" }); return { run, files: await ls({ path: "." }) };`;
  const [result] = (await chat.say("Run it.", [call("exec", { title: "Run", code }), "Ran."])).last.results;
  const { aggregated } = JSON.parse(result as string).value.run;
  expect(aggregated).toContain(long.at(-1));
  expect(aggregated.match(/waiting/g)).toHaveLength(1);
  const { request } = await evictNotes(host, chat);
  expect(request.results[0]).toMatch(/^\[contextclaw_recall .*exit 0 but reports a failure/);
  expect(request.results[0]).toContain(failure);
});

it("keeps a skill that a Code Mode program has loaded", async () => {
  const chat = openChat(host, { model: MODELS.bound });
  const code = "const [{ name }] = await skills.list(); return await skills.read(name);";
  const [skill] = (await chat.say("Load one.", [call("exec", { title: "Load", code }), "Loaded."])).last.results;
  expect(JSON.parse(skill as string).value.length).toBeGreaterThan(1000);
  expect((await evictNotes(host, chat, 1)).request.results[0]).toBe(skill);
});
