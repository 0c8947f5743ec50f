/** Works out what `enable` and `disable` would change. Nothing is written until a plan is carried out. */
import { once } from "node:events";
import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { userSettingsFile } from "@contextclaw/adapters/agent-run";
import { parseUpstream, type UpstreamAddress } from "@contextclaw/proxy";
import type { Json } from "@contextclaw/wire";
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied, type Route, type Wiring } from "../agents/lasting.ts";
import { ownFile } from "../agents/own-command.ts";
import { type ChangedFile, changeFile, type FileChange, restoreFile, valuesIn } from "../config/changed-file.ts";
import { holds } from "../config/edits.ts";
import { missingFoldersOf, TextFiles } from "../config/text-files.ts";
import { ownBaseUrl, ownUpstream, readingWithout } from "./own-upstream.ts";
import { enabledFolder, lastingUrl, namesStarter, recordFile, starterFile } from "./places.ts";
import { type EnableRecord, readRecord, upstreamsIn } from "./record.ts";
import { requiredServer, shellLineViaStarter, starterScript, viaStarter, wakeHook } from "./starter.ts";
import { whoHas } from "./wake-proxy.ts";

/** After those of `contextclaw proxy` and of OpenClaw's example, and below those that the system hands out. */
const DEFAULT_PORTS = Array.from({ length: 100 }, (_, at) => 8486 + at);

export interface Plan {
  files: TextFiles;
  /** As it will be. */
  record: EnableRecord;
  /** All that is made or taken back. */
  touched: FileChange[];
}

export const wiringOf = (agent: string, port: number, upstream: UpstreamAddress): Wiring => ({
  url: lastingUrl(port, agent),
  upstream,
  server: viaStarter("mcp", "--wake"),
  requiredServer: requiredServer(agent),
  guard: shellLineViaStarter("guard", lastingUrl(port, agent)),
  wake: wakeHook(agent),
});

function takeBack(plan: Plan, changed: ChangedFile[] = []): void {
  for (const each of changed.toReversed()) restoreFile(plan.files, each, namesStarter);
  plan.touched.push(...changed);
}

/** Replaces earlier changes by new ones. If they are the same and still hold, the files are left as they are. */
function replace(plan: Plan, earlier: ChangedFile[], changes: FileChange[]): ChangedFile[] {
  const wanted = (all: FileChange[]) =>
    all.map(({ file, edits }) => [file, edits.map(({ path, value }) => [path, value])]);
  const stillHolds = (change: FileChange) => {
    const values = valuesIn(plan.files, change);
    return change.edits.every((edit) => holds(values, edit));
  };
  if (isDeepStrictEqual(wanted(earlier), wanted(changes)) && changes.every(stillHolds)) return earlier;
  takeBack(plan, earlier);
  plan.touched.push(...changes);
  plan.record.madeFolders.push(...changes.flatMap(({ file }) => missingFoldersOf(file)));
  return changes.map((change) => changeFile(plan.files, change));
}

async function upstreamOf(route: Route) {
  const baseUrl = ownBaseUrl(route, process.env);
  if (baseUrl) parseUpstream(baseUrl);
  const upstream = await ownUpstream(baseUrl ?? route.provider);
  return { upstream: upstream instanceof URL ? upstream.href : upstream, baseUrl };
}

/** `keepsRoute` is for an agent that only moves to another port, and so is not to follow this shell. */
async function planAgent(plan: Plan, name: AgentName, keepsRoute: boolean): Promise<void> {
  const { lasting } = AGENTS[name];
  const earlier = plan.record.agents[name];
  const read = readingWithout(earlier);
  const filesFor = (changes: FileChange[]) => replace(plan, earlier?.files ?? [], changes);
  if (isProxied(lasting)) {
    const route =
      keepsRoute && earlier?.upstream
        ? { upstream: earlier.upstream, baseUrl: earlier.baseUrl }
        : await upstreamOf(lasting.routeIn(read));
    const changes = await lasting.changes(wiringOf(name, plan.record.port, route.upstream), read);
    plan.record.agents[name] = { ...route, files: filesFor(changes) };
  } else {
    const extension = ownFile(lasting.extension);
    plan.record.agents[name] = { extension, files: filesFor(lasting.changes(extension, read)) };
  }
}

/** The first of these that can be listened on. For 0 the system picks one. */
export async function freePortOf(ports: number[]): Promise<number> {
  for (const port of ports) {
    const server = createServer().listen(port, "127.0.0.1");
    const taken = await once(server, "listening").then(
      () => (server.address() as AddressInfo).port,
      () => undefined,
    );
    await new Promise((resolve) => server.close(resolve));
    if (taken) return taken;
  }
  throw new Error(`Port ${ports[0]} cannot be used. Name another with --port, or a free one with --port 0.`);
}

async function portFor({ port }: EnableRecord, wanted?: number): Promise<number> {
  if (port && (!wanted || wanted === port)) {
    const holder = await whoHas(port);
    if (holder === "current" || holder === "outdated") return port;
  }
  return freePortOf(wanted ? [wanted] : [...(port ? [port] : []), ...(wanted === 0 ? [0] : DEFAULT_PORTS)]);
}

const newPlan = (): Plan => ({ files: new TextFiles(), record: readRecord(), touched: [] });

/** `settings` are the engine's options, if any were given. They replace those of an earlier `enable`. */
export async function planEnabling(name: AgentName, { port, settings = {} }: { port?: number; settings?: Json }) {
  const plan = newPlan();
  const { record } = plan;
  const portBefore = record.port;
  if (isProxied(AGENTS[name].lasting)) record.port = await portFor(record, port);
  const moved = record.port === portBefore ? [] : upstreamsIn(record).map(([agent]) => agent as AgentName);
  for (const agent of new Set([name, ...moved])) await planAgent(plan, agent, agent !== name);
  const edits = Object.entries(settings).map(([key, value]) => ({ path: [key], value }));
  if (edits.length > 0)
    record.settings = replace(plan, record.settings, [{ file: userSettingsFile(), syntax: "json", edits }]);
  record.madeFolders = [...new Set([...record.madeFolders, ...missingFoldersOf(recordFile())])];
  return plan;
}

export function planDisabling(name: AgentName): Plan {
  const plan = newPlan();
  const { record } = plan;
  takeBack(plan, record.agents[name]?.files);
  delete record.agents[name];
  if (Object.keys(record.agents).length === 0) takeBack(plan, record.settings);
  return plan;
}

function writeOwnFiles(record: EnableRecord, withStarter: boolean): void {
  const own = new TextFiles();
  if (withStarter) own.write(starterFile(), starterScript());
  own.write(recordFile(), `${JSON.stringify(record, null, 2)}\n`);
  own.save();
}

/** The record is written first, so that no change is ever without its undo. */
export function carryOutEnabling({ files, record }: Plan): void {
  files.save(() => writeOwnFiles(record, upstreamsIn(record).length > 0));
}

export async function carryOutDisabling({ files, record }: Plan): Promise<void> {
  files.save();
  if (Object.keys(record.agents).length > 0) writeOwnFiles(record, false);
  else rmSync(enabledFolder(), { recursive: true, force: true });
  if (record.port && upstreamsIn(record).length === 0) await whoHas(record.port, true);
  for (const folder of record.madeFolders.toSorted().reverse())
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}
