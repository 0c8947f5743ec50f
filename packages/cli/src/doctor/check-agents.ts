/** The whole path of each coding agent: its config, the commands that it names, the proxy and the upstream. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { messageOf, RECALL_TOOL_NAME } from "@contextclaw/core";
import { objectOf, objectsOf, parseObject } from "@contextclaw/wire";
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied, type Obstacle, type ProxiedSetUp, type ReadConfig, type Wiring } from "../agents/lasting.ts";
import { startFailure } from "../agents/start-failure.ts";
import { healthOf } from "../ask-proxy.ts";
import { valuesIn } from "../config/changed-file.ts";
import { holds } from "../config/edits.ts";
import { TextFiles } from "../config/text-files.ts";
import { userSettings } from "../enable/lasting-proxy.ts";
import { networkProxyObstacles } from "../enable/network-proxy.ts";
import { agentInUrl, recordFile, userSettingsFile } from "../enable/places.ts";
import { wiringOf } from "../enable/plan.ts";
import { type EnabledAgent, type EnableRecord, readRecord } from "../enable/record.ts";
import { wakeProxy } from "../enable/wake-proxy.ts";
import { checkHandMade, checkUpstream } from "./check-proxy.ts";
import { error, type Finding, ok, warning } from "./finding.ts";

const PATIENCE_MS = 60_000;

const again = (name: AgentName) => `Run \`contextclaw enable ${name}\` again.`;
const warningsOf = (name: AgentName, obstacles: Obstacle[] = []) =>
  obstacles.map(({ message, fix }) => warning(name, message, fix));

function checkConfig(name: AgentName, { files }: EnabledAgent, read: ReadConfig): Finding[] {
  const faults = files.flatMap((changed) => {
    const values = read(changed);
    const lost = changed.edits.filter((edit) => !holds(values, edit)).map(({ path }) => path.join("."));
    const message = `${changed.file} no longer has what enable wrote in ${lost.join(" and ")}.`;
    return lost.length > 0 ? [error(name, message, again(name))] : [];
  });
  return faults.length > 0 ? faults : [ok(name, `Enabled in ${files.map(({ file }) => file).join(" and ")}.`)];
}

/** Started as the agent starts it. The hooks run through the same script. */
async function checkServer(name: AgentName, { command, args }: Wiring["server"]): Promise<Finding> {
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "doctor", version: "1" } };
  const calls = [{ method: "initialize", params: hello }, { method: "tools/list" }];
  const running = promisify(execFile)(command, args, { timeout: PATIENCE_MS });
  const input = calls.map((call, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...call })}\n`).join("");
  running.child.stdin?.on("error", () => {}).end(input);
  const { stdout, stderr } = await running.catch((failed: { stdout: string; stderr: string }) => failed);
  const tools = stdout.split("\n").flatMap((line) => objectsOf(objectOf(parseObject(line)?.result).tools));
  if (tools.some((tool) => tool.name === RECALL_TOOL_NAME))
    return ok(name, `The MCP server offers ${RECALL_TOOL_NAME}.`);
  return error(
    name,
    `The MCP server does not start: ${stderr.trim().split("\n").at(-1) || "it said nothing"}`,
    again(name),
  );
}

function checkShell(name: AgentName, { variable = "" }: ProxiedSetUp, { shellUrl }: EnabledAgent): Finding[] {
  const inShell = process.env[variable];
  if (!inShell || agentInUrl(inShell) || inShell === shellUrl) return [];
  const message = `This shell's ${variable} is not the one that enable found, so the proxy does not go there.`;
  return [warning(name, message, `To have it go there: ${again(name).replace("Run", "run")}`)];
}

async function checkPath(
  name: AgentName,
  setUp: ProxiedSetUp,
  enabled: EnabledAgent,
  port: number,
): Promise<Finding[]> {
  const wiring = wiringOf(name, port, enabled.upstream ?? "");
  const server = await checkServer(name, wiring.server);
  if (server.level === "error") return [server];
  const failure = await wakeProxy().then(() => undefined, messageOf);
  const health = failure ? undefined : await healthOf(wiring.url);
  const [cause = "The proxy does not serve this agent.", fix = again(name)] =
    failure?.split(/(?<=\.) (?=[^.]*run: )/) ?? [];
  const proxy = health ? await checkUpstream(name, wiring.url, health.upstream) : error(name, cause, fix);
  const obstacles = [...(await setUp.obstacles(wiring)), ...networkProxyObstacles()];
  return [server, proxy, ...warningsOf(name, obstacles), ...checkShell(name, setUp, enabled)];
}

async function checkEnabled(
  name: AgentName,
  enabled: EnabledAgent,
  port: number,
  read: ReadConfig,
): Promise<Finding[]> {
  const { lasting } = AGENTS[name];
  const config = checkConfig(name, enabled, read);
  if (isProxied(lasting)) return [...config, ...(await checkPath(name, lasting, enabled, port))];
  return config;
}

async function checkNotEnabled(name: AgentName, read: ReadConfig): Promise<Finding[]> {
  const { lasting, title } = AGENTS[name];
  if (!isProxied(lasting)) return [];
  const { variable = "" } = lasting;
  let configured: string | undefined;
  try {
    configured = lasting.baseUrlIn(read);
  } catch {
    // An agent that ContextClaw was never set up for is not ours to judge.
    return [];
  }
  return checkHandMade(name, configured ? `${title}'s config` : variable, configured || process.env[variable] || "");
}

function checkUserSettings(): Finding[] {
  try {
    const fix = `Take "observe" out of ${userSettingsFile()}.`;
    return userSettings().observe ? [warning("settings", "The engine only observes, so it saves nothing.", fix)] : [];
  } catch (cause) {
    return [error("settings", messageOf(cause), `Correct ${userSettingsFile()}.`)];
  }
}

export async function checkAgents(): Promise<Finding[]> {
  let record: EnableRecord;
  try {
    record = readRecord();
  } catch (cause) {
    const fix = `Delete ${recordFile()}, and take the entries that name contextclaw out of each agent's config.`;
    return [error("settings", messageOf(cause), fix)];
  }
  const files = new TextFiles();
  const read: ReadConfig = (config) => valuesIn(files, config);
  const findings = existsSync(userSettingsFile()) ? checkUserSettings() : [];
  for (const name of Object.keys(AGENTS) as AgentName[]) {
    const enabled = record.agents[name];
    const failed = (cause: unknown) => [
      error(
        name,
        messageOf(startFailure(name, AGENTS[name], cause)),
        `Mend that, or run \`contextclaw disable ${name}\`.`,
      ),
    ];
    findings.push(
      ...(await (enabled ? checkEnabled(name, enabled, record.port, read) : checkNotEnabled(name, read)).catch(failed)),
    );
  }
  return findings;
}
