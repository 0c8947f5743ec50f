/** How Gemini CLI would run in this folder. It has no command that says so, so this follows its own rules. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { messageOf } from "@contextclaw/core";
import { type Json, stringOf } from "@contextclaw/wire";
import { parse as parseEnv } from "dotenv";
import { jsonc } from "../config/json-syntax.ts";
import { valueAt } from "../config/syntax.ts";
import { flagIn } from "./options-in.ts";

type Env = NodeJS.ProcessEnv;

export interface GeminiSetup {
  /** The folder that holds `.gemini`. */
  home: string;
  trustFile: string;
  /** Undefined if Gemini CLI has yet to ask. */
  isTrusted: boolean | undefined;
  /** With what its `.env` file adds. */
  env: Env;
  /** What the settings files in force say at a dotted path, the one that wins last. */
  settings(path: string): unknown[];
}

const SYSTEM_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

/** All that it takes from the `.env` file of a folder that is not trusted. */
const LOGIN_VARIABLES = /^(GEMINI_API_KEY|GOOGLE_API_KEY|GOOGLE_CLOUD_PROJECT|GOOGLE_CLOUD_LOCATION)$/;
const ROUTE_VARIABLES = /^(GOOGLE_(GEMINI|VERTEX)_BASE_URL|CODE_ASSIST_ENDPOINT|GOOGLE_GENAI_USE_\w+)$/;

/** As Gemini CLI reads it, which minds no byte that is not UTF-8. */
export const settingsText = (file: string): string =>
  (existsSync(file) && readFileSync(file, "utf8").trimStart()) || "{}\n";

function readSettings(file: string): Json {
  try {
    return jsonc.parse(settingsText(file));
  } catch (cause) {
    throw new Error(`${file} cannot be used: ${messageOf(cause)}`, { cause });
  }
}

/** The rule with the longest path decides. */
function trustIn(rules: Json): boolean | undefined {
  const covers = ([path, level]: [string, unknown]) => {
    const folder = level === "TRUST_PARENT" ? dirname(path) : path;
    return existsSync(folder) && !/^(\.\.([/\\]|$)|\w:)/.test(relative(realpathSync(folder), process.cwd()));
  };
  const [rule] = Object.entries(rules)
    .filter(covers)
    .sort(([a], [b]) => b.length - a.length);
  return rule && rule[1] !== "DO_NOT_TRUST";
}

const upFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];

/** Only the nearest file counts. */
function envFileFor(home: string, isTrusted: boolean, ignoresLocal: boolean): Env {
  const file = [...upFrom(process.cwd()), home]
    .flatMap((folder) => [
      ...(isTrusted ? [join(folder, ".gemini", ".env")] : []),
      ...(!ignoresLocal || folder === home ? [join(folder, ".env")] : []),
    ])
    .find(existsSync);
  try {
    return file ? parseEnv(readFileSync(file)) : {};
  } catch {
    // As Gemini CLI does. Python's users have a folder of that name.
    return {};
  }
}

export const geminiHome = (): string => process.env.GEMINI_CLI_HOME || homedir();

export function readGeminiSetup(args: string[]): GeminiSetup {
  const shell = process.env;
  const home = geminiHome();
  const systemFile =
    shell.GEMINI_CLI_SYSTEM_SETTINGS_PATH ||
    join(SYSTEM_FOLDERS[process.platform] ?? "/etc/gemini-cli", "settings.json");
  const defaults = readSettings(
    shell.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(systemFile), "system-defaults.json"),
  );
  const user = readSettings(join(home, ".gemini", "settings.json"));
  const layers = [defaults, user, readSettings(systemFile)];
  const settings = (path: string) =>
    layers.map((layer) => valueAt(layer, path.split("."))).filter((value) => value !== undefined);

  const trustFile = shell.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(home, ".gemini", "trustedFolders.json");
  const told = flagIn(args, "--skip-trust") ? "true" : shell.GEMINI_CLI_TRUST_WORKSPACE;
  const trustsAll = told === "true" || settings("security.folderTrust.enabled").at(-1) === false;
  const trustsNone = told === "false" || shell.GEMINI_RESTRICTED_MODE === "true";
  const isTrusted = !trustsNone && (trustsAll || trustIn(readSettings(trustFile)));
  if (isTrusted) layers.splice(-1, 0, readSettings(join(process.cwd(), ".gemini", "settings.json")));

  const ignoresLocal = Boolean(flagIn(args, "--ignore-env") ?? settings("advanced.ignoreLocalEnv").at(-1));
  const onceTrusted = envFileFor(home, true, ignoresLocal);
  // Otherwise a downloaded repository could name a server, and be sent the user's key before they were asked.
  const route = Object.keys(onceTrusted).find((name) => ROUTE_VARIABLES.test(name) && !(name in shell));
  if (route && isTrusted === undefined)
    throw new Error(
      `A .env file sets ${route}, and Gemini CLI does not trust this folder yet. Start gemini here once.`,
    );
  const added = Object.entries(onceTrusted).filter(([name]) => isTrusted || LOGIN_VARIABLES.test(name));
  return {
    home,
    trustFile,
    isTrusted,
    env: { ...Object.fromEntries(added), ...shell },
    settings,
  };
}

function loginIn(env: Env): string | undefined {
  if (env.GOOGLE_GENAI_USE_GCA === "true") return "oauth-personal";
  if (env.GOOGLE_GENAI_USE_VERTEXAI === "true") return "vertex-ai";
  if (env.GOOGLE_GEMINI_BASE_URL) return "gateway";
  if (env.GEMINI_API_KEY) return "gemini-api-key";
  const isOnGoogleCloud = env.CLOUD_SHELL === "true" || env.GEMINI_CLI_USE_COMPUTE_ADC === "true";
  return isOnGoogleCloud ? "compute-default-credentials" : undefined;
}

function vertexFor({ GOOGLE_CLOUD_LOCATION: location, GOOGLE_API_KEY: key }: Env): string {
  if (location === "us" || location === "eu") return `https://aiplatform.${location}.rep.googleapis.com`;
  const isRegional = !key && /^(?!global$)[\w-]+$/.test(location ?? "");
  return `https://${isRegional ? `${location}-` : ""}aiplatform.googleapis.com`;
}

export interface GeminiEndpoint {
  /** The variable that holds the base URL for this login. */
  variable: string;
  /** Where the requests go if it is not set. */
  provider: string;
  upstream: string;
  /** The login to select in the settings, where setting `variable` would make Gemini CLI guess another. */
  login?: string;
}

export function endpointOf({ env, settings }: Pick<GeminiSetup, "env" | "settings">): GeminiEndpoint {
  const selected = stringOf(settings("security.auth.selectedType").at(-1));
  const login = selected || loginIn(env);
  if (!login) throw new Error("Gemini CLI has no login yet. Start gemini once, or set GEMINI_API_KEY.");
  const by = (variable: string, provider: string) => ({ variable, provider, upstream: env[variable] || provider });
  if (login === "vertex-ai") return by("GOOGLE_VERTEX_BASE_URL", vertexFor(env));
  if (login !== "gemini-api-key" && login !== "gateway")
    return by("CODE_ASSIST_ENDPOINT", "https://cloudcode-pa.googleapis.com");
  return { ...by("GOOGLE_GEMINI_BASE_URL", "https://generativelanguage.googleapis.com"), ...(!selected && { login }) };
}
