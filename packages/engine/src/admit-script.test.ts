import { pointersIn, textOf } from "@contextclaw/core";
import { fixture, linesOf } from "@contextclaw/core/testing/outputs";
import { codexRun, codexScript, openClawRun, openClawScript } from "@contextclaw/core/testing/wrappers";
import { expect, it } from "vitest";
import { setUp } from "./testing/set-up.ts";

async function admit([name, args, output], compression = "safe") {
  const { engine } = await setUp({ compression });
  const result = { role: "toolResult", content: [output].flat().map((text) => ({ type: "text", text })) };
  const admitted = await engine.admit({
    sessionId: "s",
    call: { type: "toolCall", id: "c", name, arguments: args },
    result,
  });
  return { text: textOf(admitted), recall: async (id) => (await engine.recall({ sessionId: "s", id })).text };
}

const WAITING = linesOf(200, () => 'waiting for "the queue"');
const RUN = "await exec({ command: './drain' })";
const CODEX_RUN = "await tools.exec_command({ cmd: './drain' })";

it.each([
  ["a returned run", (output) => openClawScript(`return ${RUN}`, openClawRun(output))],
  ["a returned output", (output) => openClawScript(`return (${RUN}).aggregated`, output)],
  [
    "a printed run",
    (output) =>
      openClawScript(`text(${RUN})`, null, { output: [{ type: "text", text: JSON.stringify(openClawRun(output)) }] }),
  ],
  [
    "a run beside a file",
    (output) =>
      openClawScript(`return [await read({ path: "a" }), ${RUN}]`, [{ content: `${WAITING}.` }, openClawRun(output)]),
  ],
  ["Codex's run", (output) => codexScript(`text(${CODEX_RUN})`, codexRun(output))],
  ["Codex's output", (output) => codexScript(`text((${CODEX_RUN}).output)`, output)],
])("%s is compressed as the command's own result is, and nothing around it changes", async (_, script) => {
  const { text: direct } = await admit(["exec", { command: "./drain" }, WAITING]);
  expect(direct.length).toBeLessThan(200);
  expect((await admit(script(WAITING))).text).toBe(script(direct)[2]);
});

it("what eco leaves out of a script's run can be recalled", async () => {
  const { output } = fixture("make-pytest-pass");
  const header = "Script completed\nWall time 0.4 seconds\nOutput:\n";
  const { text, recall } = await admit(
    ["exec", { input: "text(await tools.exec_command({ cmd: 'make test' }))" }, [header, codexRun(output)]],
    "eco",
  );
  expect(text.length).toBeLessThan(output.length / 2);
  expect(await recall(pointersIn(text)[0])).toBe(output);
});

it.each([
  ["a file that a command printed", openClawScript("return exec({ command: 'cat a.txt' })", openClawRun(WAITING))],
  ["a text that the script made", openClawScript(`return (${RUN}).aggregated.repeat(9)`, WAITING)],
  ["the output of a command that is not known", openClawScript("return exec({ command })", openClawRun(WAITING))],
])("%s is left alone", async (_, script) => {
  expect((await admit(script, "eco")).text).toBe(script[2]);
});
