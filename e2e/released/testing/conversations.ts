/** The scripted conversations. Their requests are recorded, so add new ones and edit none. */
import * as samples from "./samples.ts";
import { type Call, pointerTo, RECALL, type Reply, type Turn } from "./script.ts";

type Use = [name: string, args: Call["args"]];

/** How one host names its tools and their arguments. */
export interface Tools {
  read(path: string): Use;
  shell(command: string): Use;
  search(pattern: string): Use;
  write(path: string, content: string): Use;
  fetch(url: string): Use;
  view(path: string): Use;
}

export const openClaw: Tools = {
  read: (path) => ["read", { path }],
  shell: (command) => ["exec", { command }],
  search: (query) => ["web_search", { query }],
  write: (path, content) => ["write", { path, content }],
  fetch: (url) => ["web_fetch", { url }],
  view: (path) => ["read", { path }],
};

export const claudeCode: Tools = {
  read: (file_path) => ["Read", { file_path }],
  shell: (command) => ["Bash", { command }],
  search: (pattern) => ["Grep", { pattern }],
  write: (file_path, content) => ["Write", { file_path, content }],
  fetch: (url) => ["WebFetch", { url }],
  view: (file_path) => ["Read", { file_path }],
};

export const codex: Tools = {
  read: (path) => ["exec_command", { cmd: `cat ${path}` }],
  shell: (command) => ["shell", { command: ["bash", "-lc", command] }],
  search: (pattern) => ["exec_command", { cmd: `rg -n ${pattern} src` }],
  write: (path, content) => [
    "apply_patch",
    { input: `*** Begin Patch\n*** Add File: ${path}\n${content.replace(/^/gm, "+")}\n*** End Patch` },
  ],
  fetch: (url) => ["mcp__docs__fetch", { url }],
  view: (path) => ["view_image", { path }],
};

export const cline: Tools = {
  read: (path) => ["read_files", { files: [{ path }] }],
  shell: (command) => ["run_commands", { commands: [command] }],
  search: (query) => ["search_codebase", { queries: [query] }],
  write: (path, new_text) => ["editor", { path, new_text }],
  fetch: (url) => ["fetch_web_content", { requests: [{ url }] }],
  view: (path) => ["read_files", { files: [{ path }] }],
};

const wrapped = (wrap: (use: Use) => Use) =>
  Object.fromEntries(Object.entries(openClaw).map(([kind, use]) => [kind, (...args) => wrap(use(...args))])) as Tools;

export const toolSearch = wrapped(([name, args]) => ["tool_call", { id: `openclaw:core:${name}`, args }]);
export const codeMode = wrapped(([name, args]) => ["exec", { code: `return await ${name}(${JSON.stringify(args)});` }]);

const call = ([name, args]: Use, output?: Call["output"], failed = false): Call => ({ name, args, output, failed });
const step = (...calls: Call[]): Reply => ({ calls });
const read = (tools: Tools, name: string, size?: number) =>
  call(tools.read(`src/${name}.ts`), samples.source(name, size));

export const recall = (args: Call["args"]): Reply => step(call([RECALL, args]));
export const chat = (count: number, pauseMinutes = 0): Turn[] =>
  Array.from({ length: count }, (_, n) => ({
    user: `Question ${n}?`,
    pauseMinutes,
    replies: [{ text: `Yes, ${n}.` }],
  }));

export const reading = (tools: Tools, ...names: string[]): Turn => ({
  user: `Study ${names.join(" and ")}.`,
  replies: [...names.map((name) => step(read(tools, name))), { text: "Studied." }],
});

/** A working day with every type of content, a read that is outdated, a repeat, a failure that passes, and recalls. */
export function workday(tools: Tools, { parallel = true } = {}): Turn[] {
  const together = (...calls: Call[]) => (parallel ? [step(...calls)] : calls.map((each) => step(each)));
  const search = call(tools.search("surcharge"), samples.matches);
  return [
    {
      user: "The fees are a cent off. Find out why.",
      image: samples.image("the invoice"),
      replies: [
        { text: "I will look around first.", calls: [search] },
        ...together(read(tools, "fees"), read(tools, "zones", 40), call(tools.read("depot.json"), samples.config)),
        step(call(tools.shell("pip install -r requirements.txt"), samples.install)),
        step(call(tools.shell("pytest -v"), samples.redTests, true)),
        step(call(tools.write("src/fees.ts", samples.source("fees", 6)), "Written.")),
        step(call(tools.read("src/fees.ts"), samples.source("fees", 6))),
        step(call(tools.shell("pytest -v"), samples.greenTests)),
        step(search),
        { text: samples.essay },
      ],
    },
    {
      user: samples.paste,
      replies: [
        step(call(tools.shell("node scanner.js"), samples.trace, true)),
        ...together(
          call(tools.shell("docker logs scanner"), samples.log),
          call(tools.read("label.schema.json"), samples.schema),
        ),
        step(call(tools.fetch("https://example.com/handbook"), samples.page)),
        step(call(tools.view("label.png"), samples.image("a label"))),
        step(call(tools.write("NOTES.md", "Round once."), "Written.")),
        { text: "A parcel without a weight stops it." },
      ],
    },
    ...chat(1, 90),
    {
      user: "What was in src/zones.ts again?",
      replies: [
        recall({ id: pointerTo(samples.source("zones", 40)), startLine: 3, endLine: 8 }),
        recall({ query: "surcharge" }),
        { text: "One function for each step." },
      ],
    },
    ...chat(7),
    ...chat(1, 90),
  ];
}

/** One long turn. Its large file stays in use, so evicting all that is due is dear, and the end alone is not. */
export function longTurn(tools: Tools, { days = 6, callsAtOnce = 1 } = {}): Turn[] {
  const round = (n: number) => [
    step(call(tools.shell(`./simulate --day ${n}`), `Day ${n}\n${samples.page.repeat(n % 3 === 2 ? 12 : 1)}`)),
    step(...Array.from({ length: callsAtOnce }, (_, at) => call(tools.shell(`touch day${n}-${at}`), "Done."))),
    step(call(tools.shell(`wc -l src/fees.ts day${n}`), `${n} total`)),
  ];
  const rounds = Array.from({ length: days }, (_, n) => round(n)).flat();
  return [{ user: "Simulate each day.", replies: [step(read(tools, "fees", 150)), ...rounds, { text: "Done." }] }];
}

/** One read in each turn, after these pauses in minutes. */
export const survey = (tools: Tools, pauses: number[]): Turn[] =>
  pauses.map((pauseMinutes, n) => ({ ...reading(tools, `part${n}`), pauseMinutes }));

/** Has the model think before every reply, so also before the first result. */
export function thinking(turns: Turn[], { text = "Let me weigh the next step.", signatureChars = 24 } = {}): Turn[] {
  return turns.map((turn, t) => ({
    ...turn,
    replies: turn.replies.map((reply, r) => ({
      ...reply,
      thinking: { text, signature: `sig${t}x${r}x`.padEnd(signatureChars, "Qm9v") },
    })),
  }));
}
