import { spawnSync } from "node:child_process";
import { objectOf, objectsOf, parseObject, stringOf } from "@contextclaw/wire";

const PATIENCE_MS = 60_000;
const WITHOUT_SESSION = ["--print", "--bare", "--no-session-persistence", "--verbose"];
const IN_JSON = ["--input-format", "stream-json", "--output-format", "stream-json"];

/**
 * The sources of settings that Claude Code loads with these arguments: `user`, `project`, `local` or `flag`. It ignores
 * a whole file for one wrong value, and only it knows which are wrong. Undefined if it does not answer.
 */
export function sourcesLoadedBy(args: string[], cwd: string): string[] | undefined {
  const question = { type: "control_request", request_id: "1", request: { subtype: "get_settings" } };
  const options = { cwd, input: `${JSON.stringify(question)}\n`, timeout: PATIENCE_MS };
  const { stdout } = spawnSync("claude", [...WITHOUT_SESSION, ...IN_JSON, ...args], options);
  const sources = String(stdout)
    .split("\n")
    .map((line) => objectOf(objectOf(parseObject(line)?.response).response).sources)
    .find(Array.isArray);
  return sources && objectsOf(sources).map(({ source }) => stringOf(source).replace(/Settings$/, ""));
}
