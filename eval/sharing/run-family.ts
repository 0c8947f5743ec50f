import { pointerOf, RECALL_TOOL_NAME, textOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import type { Gauge } from "@contextclaw/insight";
import { type Action, Agent, type World } from "./agent.ts";

export interface File {
  path: string;
  text: string;
}

/** What the scripted models do. The last two apply only where the engine shares. */
export interface Script {
  mode: "fork" | "isolated";
  /** A child searches for its files first, unless an index names them. */
  searches?: boolean;
  /** A child cites what it would have pasted, and the parent recalls what this many children cite. */
  followed?: number;
  /** A child recalls this share of a file's lines. */
  recalledShare?: number;
}

export const FILE_COUNT = 18;
const CHILDREN = [0, 1, 2];
const QUOTED_LINES = 40;
const PAUSE_MS = 600_000;
const FINDINGS = "The change is safe: each caller handles the error, and one test needs a new case. ".repeat(8);

const idOf = ({ text }: File): string => pointerOf({ kind: "text", text });
const read = ({ path, text }: File): Action => ["read", { path }, text];
const recall = (file: File, endLine?: number): Action => [RECALL_TOOL_NAME, { id: idOf(file), endLine }];
const quote = ({ path, text }: File): string => `${path}:\n${text.split("\n", QUOTED_LINES).join("\n")}`;

async function work(parent: Agent, checks: number): Promise<void> {
  for (let check = 0; check < checks; check += 1)
    await parent.act(["exec", { command: `./check ${parent.messages.length}` }, "ok"]);
}

/** Returns the child's report. */
async function runChild(child: Agent, script: Script, shared: boolean, known: File[], found: File[]): Promise<string> {
  child.hear(`Review part ${child.sessionId} of the store, and report what must change.`);
  const view = (await child.view()).map(textOf);
  const needed = known.filter(({ text }) => !view.includes(text));
  const isListed = (file: File) => view.some((text) => text.includes(idOf(file)));
  const hits = [...known, ...found].map(({ path, text }) => `${path}:1:${text.split("\n", 1)}`).join("\n");
  if (script.searches && !needed.every(isListed)) await child.act(["grep", { pattern: "store" }, hits]);
  const lines = ({ text }: File) => script.recalledShare && Math.ceil(text.split("\n").length * script.recalledShare);
  if (needed.length > 0)
    await child.act(...needed.map((file) => (isListed(file) ? recall(file, lines(file)) : read(file))));
  await child.act(...found.map(read));
  await work(child, 3);
  const cites = shared && script.followed !== undefined;
  const report = [
    FINDINGS,
    ...found.map((file) => (cites ? `See ${file.path}, lines 1-${QUOTED_LINES}.` : quote(file))),
  ];
  await child.say(report.join("\n"));
  return report.join("\n");
}

/** One parent and three children, with or without hand-offs. Everything else is the same. */
export async function runFamily(
  files: File[],
  script: Script,
  shared: boolean,
  gauge: Gauge,
): Promise<World["totals"]> {
  const engine = await createEngine({ store: "memory", shareWithIsolated: true });
  const world: World = { engine, gauge, now: 0, totals: { requests: 0, tokens: 0, cost: 0 } };
  const knownTo = (child: number) => files.slice(4 * child, 4 * child + 4);
  const foundBy = (child: number) => files.slice(12 + 2 * child, 14 + 2 * child);

  const parent = new Agent(world, "parent");
  parent.hear("Study the store.");
  for (const child of CHILDREN) await parent.act(...knownTo(child).map(read));
  await work(parent, 20);
  await parent.say(FINDINGS);
  world.now += PAUSE_MS;
  parent.hear("Have its three parts reviewed.");
  await parent.act(...CHILDREN.map((part): Action => ["spawn", { task: `Review part ${part}.` }, "Started."]));
  await parent.say("The reviews have started.");

  const reports: string[] = [];
  for (const part of CHILDREN) {
    const child = new Agent(world, String(part));
    const childSessionId = child.sessionId;
    if (script.mode === "fork") child.forkFrom(parent);
    if (shared) await engine.handOff({ parentSessionId: "parent", childSessionId, mode: script.mode });
    reports.push(await runChild(child, script, shared, knownTo(part), foundBy(part)));
    if (shared) await engine.handBack({ childSessionId });
  }

  parent.hear(reports.join("\n\n"));
  const cited = shared ? CHILDREN.slice(0, script.followed ?? 0).flatMap(foundBy) : [];
  if (cited.length > 0) await parent.act(...cited.map((file) => recall(file, QUOTED_LINES)));
  await work(parent, 10);
  await parent.say(FINDINGS);
  await engine.close();
  return world.totals;
}
