/** The whole path of each coding agent: its config, the commands that it names, the proxy and the upstream. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { readSettings, userSettingsFile } from "@contextclaw/adapters/agent-run";
import { messageOf, RECALL_TOOL_NAME } from "@contextclaw/core";
import { objectOf, objectsOf, parseObject } from "@contextclaw/wire";
import { AGENTS, type AgentName } from "../agents/agents.ts";
import { isProxied, type ReadConfig, type Route, type Wiring } from "../agents/lasting.ts";
import { startFailure } from "../agents/start-failure.ts";
import { healthOf } from "../ask-proxy.ts";
import { valuesIn } from "../config/changed-file.ts";
import { holds } from "../config/edits.ts";
import { TextFiles } from "../config/text-files.ts";
import { obstaclesTo } from "../enable/obstacles.ts";
import { logFile } from "../enable/places.ts";
import { wiringOf } from "../enable/plan.ts";
import { DamagedRecord, type EnabledAgent, type EnableRecord, readRecord } from "../enable/record.ts";
import { NoProxy, wakeProxy } from "../enable/wake-proxy.ts";
import { checkHandMade, checkUpstream } from "./check-proxy.ts";
import { error, type Finding, ok, warning } from "./finding.ts";

const PATIENCE_MS = 60_000;

const again = (name: AgentName) => `Run \`contextclaw enable ${name}\` again.`;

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

async function checkPath(name: AgentName, wiring: Wiring): Promise<Finding[]> {
  const server = await checkServer(name, wiring.server);
  if (server.level === "error") return [server];
  try {
    await wakeProxy();
  } catch (cause) {
    return [
      server,
      cause instanceof NoProxy ? error(name, cause.reason, cause.fix) : error(name, messageOf(cause), again(name)),
    ];
  }
  const health = await healthOf(wiring.url);
  if (!health) return [server, error(name, "The proxy does not serve this agent.", `See ${logFile()}. ${again(name)}`)];
  return [server, await checkUpstream(name, wiring.url, health.upstream)];
}

async function checkEnabled(name: AgentName, enabled: EnabledAgent, record: EnableRecord, read: ReadConfig) {
  const { upstream, extension } = enabled;
  const findings = checkConfig(name, enabled, read);
  if (upstream) findings.push(...(await checkPath(name, wiringOf(name, record.port, upstream))));
  if (extension && !existsSync(extension))
    findings.push(error(name, `${extension} is gone, so ${AGENTS[name].title} runs without the engine.`, again(name)));
  return [...findings, ...(await obstaclesTo(name, record)).map(({ message, fix }) => warning(name, message, fix))];
}

async function checkNotEnabled(name: AgentName, read: ReadConfig): Promise<Finding[]> {
  const { lasting, title } = AGENTS[name];
  let route: Route | undefined;
  try {
    route = isProxied(lasting) ? lasting.routeIn(read) : undefined;
  } catch {
    // An agent that ContextClaw was never set up for is not ours to judge.
  }
  const { configured, variable = "" } = route ?? {};
  return checkHandMade(name, configured ? `${title}'s config` : variable, configured || process.env[variable] || "");
}

function checkUserSettings(): Finding[] {
  const findings: Finding[] = [];
  const { observe } = readSettings((message) => findings.push(error("settings", message, "Correct the file.")));
  const fix = `Take "observe" out of ${userSettingsFile()}.`;
  return observe ? [warning("settings", "The agents' engine only observes, so it saves nothing.", fix)] : findings;
}

export async function checkAgents(): Promise<Finding[]> {
  let record: EnableRecord;
  try {
    record = readRecord();
  } catch (cause) {
    if (cause instanceof DamagedRecord) return [error("settings", cause.reason, cause.fix)];
    throw cause;
  }
  const files = new TextFiles();
  const read: ReadConfig = (config) => valuesIn(files, config);
  const findings = checkUserSettings();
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
      ...(await (enabled ? checkEnabled(name, enabled, record, read) : checkNotEnabled(name, read)).catch(failed)),
    );
  }
  return findings;
}
