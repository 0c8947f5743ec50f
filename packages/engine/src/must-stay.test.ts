import { textOf } from "@contextclaw/core";
import { source } from "@contextclaw/core/testing/conversation";
import {
  codexRun,
  codexScript,
  openClawRun,
  openClawScript,
  throughToolSearch,
} from "@contextclaw/core/testing/wrappers";
import { describe, expect, it } from "vitest";
import { setUpUncached } from "./testing/set-up.ts";

const RULE = "Leave the ledger alone.";
const TEXT = `${source("before", 30)}\n${RULE}\n${source("after", 30)}`;
const shell = (command, more) => ["exec", { command, ...more }, TEXT];

/** All that the model is sent after many turns of other work, with folds. */
async function muchLater(steps, options) {
  const { chat, view } = await setUpUncached(options);
  for (const step of steps) chat.tool(...step);
  for (let turn = 0; turn < 16; turn += 1) {
    chat.nextTurn();
    chat.tool("edit", { path: `src/part${turn}.ts`, oldText: "a", newText: "b" }, "Edited.");
    chat.read(`other${turn}`);
    await view({ can: { fold: true } });
  }
  const sent = JSON.stringify(await view({ can: { fold: true }, squeeze: true }));
  expect(sent).toContain("[contextclaw: the fold");
  return sent;
}

describe("stays whole", () => {
  it.each([
    ["answers through an MCP server", ["mcp__desk__ask_user", {}, TEXT]],
    ["answers through Tool Search", throughToolSearch("ask_user", {}, { answer: TEXT })],
    [
      "answers beside other calls of a script",
      openClawScript("return [await ls({}), await ask_user({})]", ["a", TEXT]),
    ],
    ["a skill in a script", openClawScript('return await skills.read("release")', TEXT)],
    ["instructions after a listing", shell("ls && cat AGENTS.md")],
    [
      "instructions before a command that failed",
      ["exec", { command: "cat CLAUDE.md; make" }, `${TEXT}\n(Command exited with code 2)`],
    ],
    ["instructions among other files", shell("sed -n '1,80p' README.md docs/AGENTS.md")],
    [
      "instructions in a shell's own shell",
      ["shell", { command: ["bash", "-lc", "cd app; nl -ba .cursorrules | head -99"] }, TEXT],
    ],
    ["instructions in a loop", shell("for f in README.md AGENTS.md; do cat $f; done")],
    ["instructions that find prints", shell("find . -name AGENTS.md -exec cat {} +")],
    ["instructions in a list of files", ["mcp__files__read_multiple_files", { paths: ["a.ts", "GEMINI.md"] }, TEXT]],
    [
      "instructions in a script's loop",
      openClawScript('return Promise.all(["a.ts", "AGENTS.md"].map((path) => read({ path })))', ["a", TEXT]),
    ],
    [
      "instructions in Codex's script",
      codexScript('text(await tools.exec_command({ cmd: "pwd; cat x/SKILL.md" }))', codexRun(TEXT)),
    ],
    [
      "instructions behind a script's own function",
      codexScript('const sh = (cmd) => tools.exec_command({ cmd }); text(await sh("cat AGENTS.md"))', codexRun(TEXT)),
    ],
    ["instructions in PowerShell", ["shell", { command: ["pwsh", "-Command", "Get-Content .\\AGENTS.md -Raw"] }, TEXT]],
    [
      "instructions that the host appended to a read",
      [
        "read",
        { path: "a/b.ts" },
        `${TEXT}\n<system-reminder>\nInstructions from: a/AGENTS.md\nOn.\n</system-reminder>`,
      ],
    ],
    ["the reason for a refusal", ["ExitPlanMode", {}, `Rejected, and the user said:\n${TEXT}`, { isError: true }]],
    ["a rule that a command appended", ["exec", { command: `echo '${RULE}' >> AGENTS.md` }, "ok"]],
  ])("%s", async (_, step) => {
    expect(await muchLater([step])).toContain(RULE);
  });

  it.each([shell("cat docs/modèle.sql"), shell("ls; head -99 'docs/mode\u0300le.sql'")])(
    "a pinned file: %s %j",
    async (...step) => {
      expect(await muchLater([step], { pins: { paths: ["modèle.sql"] } })).toContain(RULE);
    },
  );

  it.each([
    [
      "answers",
      openClawScript("return ask_user({})", null, { status: "waiting", runId: "r1" }),
      ["wait", { runId: "r1" }, openClawScript("", TEXT)[2]],
    ],
    [
      "instructions",
      codexScript('text(await tools.exec_command({ cmd: "make; cat AGENTS.md" }))', "", "running with cell ID 4"),
      ["wait", { cell_id: "4" }, codexScript("", codexRun(TEXT))[2]],
    ],
  ])("%s that a script was waiting for", async (_, script, wait) => {
    expect(await muchLater([script, wait])).toContain(RULE);
    expect(await muchLater([wait])).not.toContain(RULE);
  });

  it("instructions of one folder, when those of another are read", async () => {
    const other = ["exec", { command: "cat AGENTS.md", workdir: "web" }, source("web", 70)];
    expect(await muchLater([shell("cat AGENTS.md", { workdir: "api" }), other])).toContain(RULE);
  });
});

it("aggressive takes a paste, but not a skill that the host passed on in the user's role", async () => {
  const { chat, isCold } = await setUpUncached({ preset: "aggressive" });
  const [paste, skill] = ["Look:", "Base directory for this skill: /skills/a"].map((opening) =>
    chat.nextTurn(`${opening}\n${TEXT}\n${TEXT}`),
  );
  for (let turn = 0; turn < 8; turn += 1) chat.nextTurn();
  expect([await isCold(paste), await isCold(skill)]).toEqual([true, false]);
});

describe("leaves", () => {
  it.each([
    ["a file that was read beside a search for instructions", [shell("find . -name AGENTS.md; cat a.ts")]],
    [
      "instructions that were read again since",
      [shell("ls; cat AGENTS.md"), ["read", { path: "AGENTS.md" }, source("new", 70)]],
    ],
    [
      "a skill that was loaded again since",
      [
        ["Skill", { skill: "a" }, TEXT],
        ["Skill", { skill: "a" }, source("new", 70)],
      ],
    ],
    ["a script's run", [openClawScript('return await exec({ command: "make" })', openClawRun(TEXT))]],
  ])("%s", async (_, steps) => {
    expect(await muchLater(steps)).not.toContain(RULE);
  });
});

it("a sub-agent's conclusion outlasts the fold of its report", async () => {
  expect(await muchLater([["Agent", { prompt: "Look" }, `${source("a", 90)}\n\n## Verdict\n${RULE}`]])).toContain(RULE);
});

describe("a list stays while the user may choose from it", () => {
  const details = (name) => `${name} ${"has much to be said for it, ".repeat(12)}`;
  const list = (mark) => ["Alder", "Birch", "Cedar"].map((name, at) => mark(at + 1) + details(name)).join("\n\n");

  async function isWholeAfterAsides(offer) {
    const { chat, view } = await setUpUncached();
    const index = chat.reply(offer);
    for (let aside = 0; aside < 3; aside += 1) {
      chat.user("And one more thing?");
      await view();
      chat.reply();
    }
    chat.user("The second, please.");
    return textOf((await view())[index]) === offer;
  }

  it.each([
    ["with no question", `I found three.\n\n${list((at) => `${at}. `)}\n\nLet me know which you like.`],
    ["after its question", `Which shall it be?\n\n${list(() => "- ")}`],
    ["under headings", `Three ways.\n\n${list((at) => `### Option ${at}: `)}\n\nShall I take the first, or another?`],
    ["as a table", `Here they are.\n\n${list(() => "| ")}\n\nWhat do you think?`],
    ["before a recommendation", `So.\n\n${list(() => "- ")}\n\nWhich do you want?\n\nI would take the first.`],
    ["that is only announced", `Here are three hotels:\n\n${list(() => "- ")}`],
    ["with an offer to act on one", `So.\n\n${list(() => "- ")}\n\nWant me to book one?`],
    ["in Chinese", `找到三家。\n\n${list((at) => `${at}、`)}\n\n订哪一家？`],
  ])("%s", async (_, offer) => {
    expect(await isWholeAfterAsides(offer)).toBe(true);
  });

  it.each(["Shall I commit?", "Try it with `shop pick`.", "It used to choose at random.\n\nThat is all."])(
    "but not a list of what was done, before %j",
    async (ending) => {
      expect(await isWholeAfterAsides(`Done.\n\n${list(() => "- ")}\n\n${ending}`)).toBe(false);
    },
  );
});
