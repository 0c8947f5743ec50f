import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord, RECALL_TOOL_NAME } from "@contextclaw/core";
import { stringOf } from "@contextclaw/wire";
import { carryChanges } from "../config/carry-changes.ts";
import { changeFile, orEmpty, restoreFile, valuesIn } from "../config/changed-file.ts";
import { type Edit, makeEdit } from "../config/edits.ts";
import { jsonc } from "../config/json-syntax.ts";
import { valueAt } from "../config/syntax.ts";
import type { ConfigFile } from "../config/syntaxes.ts";
import { TextFiles } from "../config/text-files.ts";
import { toml } from "../config/toml-syntax.ts";
import { beforeEnable } from "../enable/own-upstream.ts";
import { agentInUrl } from "../enable/places.ts";
import type { Agent } from "./agent.ts";
import { endpointOf, type GeminiSetup, geminiHome, readGeminiSetup, settingsText } from "./gemini-setup.ts";
import { commandHook, type ProxiedSetUp, type ReadConfig, type Wiring } from "./lasting.ts";
import { mirrorFolder } from "./mirror-folder.ts";
import { flagIn } from "./options-in.ts";
import { ownCommand, ownShellCommand } from "./own-command.ts";

const SERVER = "contextclaw";
const SETTINGS = "settings.json";
/** What a logout deletes. */
const LOGINS = ["oauth_creds.json", "gemini-credentials.json", "mcp-oauth-tokens.json"];

/** What Gemini CLI's settings need for the recall tool and the write guard. `login` is that of its route. */
const geminiEdits = ({ server, guard }: Pick<Wiring, "server" | "guard">, login?: string): Edit[] => [
  { path: ["mcpServers", SERVER], value: { ...server, trust: true } },
  { path: ["hooks", "BeforeTool"], value: commandHook(guard), joins: true },
  ...(login ? [{ path: ["security", "auth", "selectedType"], value: login }] : []),
];

/** A trusted server's tools are still hidden in plan mode, and then nothing could stay evicted. */
const PLAN_POLICY: Edit = {
  path: ["rule"],
  value: { mcpName: SERVER, toolName: RECALL_TOOL_NAME, decision: "allow", priority: 0, modes: ["plan"] },
  joins: true,
};

const policyPath = (value: string): Edit => ({ path: ["policyPaths"], value, joins: true });

function planModeEdits({ settings }: GeminiSetup, scratch: string, usualFolder: string): Edit[] {
  const file = join(scratch, "contextclaw.toml");
  writeFileSync(file, makeEdit(toml, "", PLAN_POLICY).text);
  // Any path in this list takes the place of the usual folder.
  return (settings("policyPaths").flat().length > 0 ? [file] : [usualFolder, file]).map(policyPath);
}

const SANDBOXED = "In its sandbox, Gemini CLI reaches neither the proxy nor the recall tool. Set GEMINI_SANDBOX=false.";

function usesSandbox(args: string[], { env, settings }: Pick<GeminiSetup, "env" | "settings">): boolean {
  if (env.SANDBOX) return false;
  if (env.GEMINI_SANDBOX?.trim()) return !/^(0|false)$/i.test(env.GEMINI_SANDBOX.trim());
  if (flagIn(args, "--no-sandbox", "--sandbox=false")) return false;
  const set = settings("tools.sandbox").at(-1);
  return Boolean(flagIn(args, "-s", "--sandbox") ?? (isRecord(set) ? set.enabled : set));
}

/** Why Gemini CLI would not reach the proxy, or not start the recall tool. */
function obstacleIn(args: string[], setup: GeminiSetup): string | undefined {
  if (usesSandbox(args, setup)) return SANDBOXED;
  if (setup.isTrusted === false) return "Gemini CLI does not trust this folder, so it would not start the recall tool.";
  const namesUs = (list: unknown) => [list].flat().some((names) => String(names).split(/[=,]/).includes(SERVER));
  if (flagIn(args, "--allowed-mcp-server-names"))
    return namesUs(args) ? undefined : `For the recall tool, add ${SERVER} to --allowed-mcp-server-names.`;
  if (!setup.settings("mcp.allowed").every(namesUs))
    return `For the recall tool, add ${SERVER} to mcp.allowed in Gemini CLI's settings.`;
  if (setup.settings("mcp.excluded").some(namesUs))
    return `For the recall tool, take ${SERVER} out of mcp.excluded in Gemini CLI's settings.`;
  return undefined;
}

/** What the user's GEMINI.md and its like take in by `@./NAME`. Gemini CLI follows no link out of its folder for that. */
function importedIn(folder: string): string[] {
  const names = readdirSync(folder);
  const imported = names
    .map((name) => join(folder, name))
    .filter((file) => file.endsWith(".md") && statSync(file, { throwIfNoEntry: false })?.isFile())
    .flatMap((file) => readFileSync(file, "utf8").match(/(?<=(?:^|\s)@(?:\.\/)?)[^\s/]+/g) ?? []);
  return names.filter((name) => imported.includes(name) && name !== "GEMINI.md" && name !== "tmp");
}

/** Writes the user's settings with `edits` to `copy`. The function that is returned saves what they then change in it. */
function copySettings(file: string, copy: string, edits: Edit[]): () => void {
  const [files, before] = [new TextFiles(), settingsText(file)];
  files.write(copy, before);
  const changed = changeFile(files, { file: copy, syntax: "jsonc", edits });
  files.save();
  return () => {
    const left = new TextFiles();
    restoreFile(left, changed);
    const [from, to] = [jsonc.parse(before), valuesIn(left, changed)];
    if (isDeepStrictEqual(from, to)) return;
    // Another terminal or another run may have changed the user's file meanwhile.
    left.write(
      file,
      left.read(file, (text) => carryChanges(jsonc, orEmpty(text, changed), from, to)),
    );
    left.save();
  };
}

function userFiles(): Record<"settings" | "variables" | "policy", ConfigFile> {
  const folder = join(geminiHome(), ".gemini");
  const [own, general] = [join(folder, ".env"), join(geminiHome(), ".env")];
  // Gemini CLI reads only one of the two, so a new one must not hide the other.
  const isGeneral = !existsSync(own) && statSync(general, { throwIfNoEntry: false })?.isFile();
  return {
    settings: { file: join(folder, SETTINGS), syntax: "jsonc" },
    variables: { file: isGeneral ? general : own, syntax: "dotenv" },
    policy: { file: join(folder, "policies", "contextclaw.toml"), syntax: "toml" },
  };
}

/** Outside any project. */
function userSetup(read: ReadConfig): Pick<GeminiSetup, "env" | "settings"> {
  const { settings, variables } = userFiles();
  const shell = Object.entries(process.env).filter(([, value]) => !agentInUrl(value));
  return {
    env: { ...(read(variables) as NodeJS.ProcessEnv), ...Object.fromEntries(shell) },
    settings: (path) => [valueAt(read(settings), path.split("."))].filter((value) => value !== undefined),
  };
}

/** Gemini CLI takes its base URL only from a variable: the shell's, or else that of the nearest `.env` file. */
const lasting: ProxiedSetUp = {
  routeIn(read) {
    const { variable, provider } = endpointOf(userSetup(read));
    return { configured: stringOf(read(userFiles().variables)[variable]), variable, shellWins: true, provider };
  },
  shellOfAgent() {
    // Only Vertex's address depends on other variables, which name the region.
    if (!agentInUrl(process.env.GOOGLE_VERTEX_BASE_URL)) return undefined;
    const { upstream } = endpointOf(readGeminiSetup(["--skip-trust"]));
    return agentInUrl(upstream) ? process.env : undefined;
  },
  async changes(wiring, read) {
    const [{ settings, variables, policy }, setup] = [userFiles(), userSetup(read)];
    if (usesSandbox([], setup)) throw new Error(SANDBOXED);
    const { variable, login } = endpointOf(setup);
    const wake = { path: ["hooks", "BeforeAgent"], value: commandHook(wiring.wake), joins: true };
    const listed = setup.settings("policyPaths").flat().length > 0 ? [policyPath(policy.file)] : [];
    return [
      { ...settings, edits: [...geminiEdits(wiring, login), wake, ...listed] },
      { ...variables, edits: [{ path: [variable], value: wiring.url }] },
      { ...policy, edits: [PLAN_POLICY] },
    ];
  },
  async obstacles({ url }) {
    const setup = readGeminiSetup(["--skip-trust"]);
    const [{ variable, upstream }, obstacle] = [endpointOf(setup), obstacleIn([], setup)];
    const isOfShell = process.env[variable];
    const cause = isOfShell ? `The shell's ${variable} wins` : "A nearer .env file, or another login, wins";
    return [
      upstream !== url && {
        message: `${cause} over what enable wrote, so Gemini CLI goes past the proxy here.`,
        fix: isOfShell
          ? `Move it to ${userFiles().variables.file} and run \`contextclaw enable gemini\` again, or use \`contextclaw run gemini\`.`
          : "Use `contextclaw run gemini` here. After a change of login, run `contextclaw enable gemini` again.",
      },
      obstacle && { message: "Gemini CLI gets no recall tool here.", fix: obstacle },
    ].flatMap((each) => each || []);
  },
};

/**
 * Gemini CLI takes no settings from a flag, and further files only if root owns them. So it gets a home of links to
 * the user's, in which only the settings are a copy.
 */
export const gemini: Agent = {
  title: "Gemini CLI",
  npm: "@google/gemini-cli",
  lasting,
  async launch({ args, scratch, proxyTo }) {
    const setup = readGeminiSetup(args);
    const obstacle = obstacleIn(args, setup);
    if (obstacle) throw new Error(obstacle);
    const { variable, provider, upstream, login } = endpointOf(setup);
    const url = await proxyTo(beforeEnable(upstream) ?? provider);
    const home = join(scratch, "home");
    const [real, mirror] = [join(setup.home, ".gemini"), join(home, ".gemini")];
    // Sessions are kept there, and must outlast even a run that is killed.
    mkdirSync(join(real, "tmp"), { recursive: true });
    const carryOver = [
      mirrorFolder(setup.home, home, { own: ".gemini" }),
      mirrorFolder(real, mirror, { own: SETTINGS, copied: importedIn(real), deletable: LOGINS }),
      copySettings(join(real, SETTINGS), join(mirror, SETTINGS), [
        ...geminiEdits({ server: ownCommand("mcp"), guard: ownShellCommand("guard", url) }, login),
        ...planModeEdits(setup, scratch, join(mirror, "policies")),
      ]),
    ];
    return {
      args,
      env: { [variable]: url, GEMINI_CLI_HOME: home, GEMINI_CLI_TRUSTED_FOLDERS_PATH: setup.trustFile },
      finish() {
        for (const carry of carryOver) carry();
      },
    };
  },
};
