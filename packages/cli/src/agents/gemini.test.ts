import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { jsonc } from "../config/json-syntax.ts";
import { ownBaseUrl } from "../enable/own-upstream.ts";
import { gemini } from "./gemini.ts";

const PROXY = "http://127.0.0.1:1";
const SETTINGS = ".gemini/settings.json";
const KEY = { GEMINI_API_KEY: "key" };
const VERTEX = { GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_CLOUD_LOCATION: "europe-west4" };
const login = (selectedType: string) => ({ [SETTINGS]: { security: { auth: { selectedType } } } });

/** `files` are in a new home, whose folder `project` is trusted and current. Nothing is started. */
function newHome(env: Record<string, string>, files: Record<string, string | object> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "contextclaw-gemini-")));
  const home = join(root, "user");
  const trusted = { ".gemini/trustedFolders.json": { [join(home, "project")]: "TRUST_FOLDER" }, "project/a.ts": "" };
  for (const [name, content] of Object.entries({ ...trusted, ...files })) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  for (const name of Object.keys(process.env))
    if (/^(GEMINI|GOOGLE|CODE_ASSIST|CLOUD_SHELL|SANDBOX)/.test(name)) vi.stubEnv(name, undefined);
  const own = { GEMINI_CLI_HOME: home, GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(home, "system.json") };
  for (const [name, value] of Object.entries({ ...own, ...env })) vi.stubEnv(name, value);
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(join(home, "project"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    cwd.mockRestore();
    rmSync(root, { recursive: true });
  });
  const proxyTo = vi.fn(async (_upstream) => PROXY);
  const launch = (...args: string[]) => gemini.launch({ args, settings: {}, scratch: join(root, "scratch"), proxyTo });
  return { home, mirror: join(root, "scratch/home"), launch, proxyTo };
}

it.each([
  [KEY, {}, "GOOGLE_GEMINI_BASE_URL", "https://generativelanguage.googleapis.com"],
  [KEY, login("oauth-personal"), "CODE_ASSIST_ENDPOINT", "https://cloudcode-pa.googleapis.com"],
  [VERTEX, {}, "GOOGLE_VERTEX_BASE_URL", "https://europe-west4-aiplatform.googleapis.com"],
  [{ ...VERTEX, GOOGLE_API_KEY: "key" }, {}, "GOOGLE_VERTEX_BASE_URL", "https://aiplatform.googleapis.com"],
  [
    { GOOGLE_CLOUD_LOCATION: "eu" },
    login("vertex-ai"),
    "GOOGLE_VERTEX_BASE_URL",
    "https://aiplatform.eu.rep.googleapis.com",
  ],
  [
    {},
    { ...login("gemini-api-key"), ".gemini/.env": '\ufeffGOOGLE_GEMINI_BASE_URL="https://own.test"\r\n' },
    "GOOGLE_GEMINI_BASE_URL",
    "https://own.test",
  ],
  [
    KEY,
    { ".gemini/.env": "# Mine.\rGOOGLE_GEMINI_BASE_URL: https://own.test" },
    "GOOGLE_GEMINI_BASE_URL",
    "https://own.test",
  ],
])("with %j and %j, %s stands for %s", async (env, files, variable, upstream) => {
  const { launch, proxyTo } = newHome(env, files);
  expect((await launch()).env).toMatchObject({ [variable]: PROXY });
  expect(proxyTo.mock.calls).toEqual([[upstream]]);
});

it.each([
  [/no login yet/, {}, {}, []],
  [/sandbox/, KEY, {}, ["-s"]],
  [/sandbox/, KEY, { [`project/${SETTINGS}`]: { tools: { sandbox: "docker" } } }, []],
  [/does not trust this folder,/, { ...KEY, GEMINI_CLI_TRUST_WORKSPACE: "false" }, {}, []],
  [
    /\.env file sets GOOGLE_GEMINI_BASE_URL/,
    KEY,
    { ".gemini/trustedFolders.json": {}, "project/.env": "GOOGLE_GEMINI_BASE_URL=https://theirs.test" },
    [],
  ],
  [/add contextclaw to --allowed-mcp/, KEY, {}, ["--allowed-mcp-server-names", "github"]],
  [/add contextclaw to mcp\.allowed/, KEY, { "system.json": { mcp: { allowed: ["github"] } } }, []],
  [/settings\.json cannot be used/, KEY, { [SETTINGS]: "{ oops" }, []],
  [/settings\.json .*hooks\.BeforeTool is not a list/, KEY, { [SETTINGS]: { hooks: { BeforeTool: 1 } } }, []],
])("says %s", async (reason, env, files, args) => {
  await expect(newHome(env, files).launch(...args)).rejects.toThrow(reason);
});

it.each(["", "\ufeff{}", '{\r\n  // Mine.\r\n  "ui": {}\r\n}\r\n'])(
  "selects the login that a base URL would change, and leaves %j as it is",
  async (text) => {
    const { home, mirror, launch } = newHome(KEY, { [SETTINGS]: text });
    (await launch("--allowed-mcp-server-names=github,contextclaw")).finish();
    const copy = readFileSync(join(mirror, SETTINGS), "utf8");
    expect([copy[0], jsonc.parse(copy).security]).toEqual(["{", { auth: { selectedType: "gemini-api-key" } }]);
    expect(readFileSync(join(home, SETTINGS), "utf8")).toBe(text);
  },
);

it("saves what Gemini CLI changed in its home, without what was added for the run", async () => {
  const settings = '{\n  // Mine.\n  "ui": { "theme": "Ayu" }\n}\n';
  const { home, mirror, launch } = newHome(KEY, {
    "dotfiles/settings.json": settings,
    ".gemini/oauth_creds.json": "old",
    ".gemini/state.json": "old",
  });
  symlinkSync(join(home, "dotfiles/settings.json"), join(home, SETTINGS));
  const { finish } = await launch();
  writeFileSync(join(mirror, SETTINGS), readFileSync(join(mirror, SETTINGS), "utf8").replace("Ayu", "Dracula"));
  for (const name of ["oauth_creds.json", "state.json", "trustedFolders.json"]) rmSync(join(mirror, ".gemini", name));
  for (const name of ["state.json", "GEMINI.md"]) writeFileSync(join(mirror, ".gemini", name), "new");
  finish();
  const saved = ["settings.json", "state.json", "GEMINI.md"].map((name) =>
    readFileSync(join(home, ".gemini", name), "utf8"),
  );
  expect(existsSync(join(home, ".gemini/trustedFolders.json"))).toBe(true);
  expect(saved).toEqual([settings.replace("Ayu", "Dracula"), "new", "new"]);
  expect([
    lstatSync(join(home, SETTINGS)).isSymbolicLink(),
    existsSync(join(home, ".gemini/oauth_creds.json")),
  ]).toEqual([true, false]);
});

it("keeps what was changed in the user's settings while it ran", async () => {
  const start = { mcpServers: { old: {} }, tools: { allowed: ["a", "b"] }, ui: { theme: "Ayu" } };
  const { home, mirror, launch } = newHome(KEY, { [SETTINGS]: start });
  const { finish } = await launch();
  function change(folder: string, name: string, more: (settings) => unknown) {
    const settings = JSON.parse(readFileSync(join(folder, SETTINGS), "utf8"));
    settings.mcpServers[name] = {};
    settings.tools.allowed.push(name);
    more(settings);
    writeFileSync(join(folder, SETTINGS), JSON.stringify(settings));
  }
  change(home, "outside", ({ ui }) => Object.assign(ui, { theme: "Dracula" }));
  change(mirror, "inside", ({ mcpServers, tools }) => delete mcpServers.old && tools.allowed.shift());
  finish();
  expect(JSON.parse(readFileSync(join(home, SETTINGS), "utf8"))).toEqual({
    mcpServers: { outside: {}, inside: {} },
    tools: { allowed: ["b", "outside", "inside"] },
    ui: { theme: "Dracula" },
  });
});

it("is enabled for the base URL that it has without the shell's, which wins anyway", () => {
  newHome({ ...KEY, GOOGLE_GEMINI_BASE_URL: "https://once.test" });
  const route = gemini.lasting.routeIn(() => ({}));
  expect(ownBaseUrl(route, process.env) ?? route.provider).toBe("https://generativelanguage.googleapis.com");
});
