import type { UpstreamAddress } from "@contextclaw/proxy";
import type { Json } from "@contextclaw/wire";
import type { FileChange } from "../config/changed-file.ts";
import type { ConfigFile } from "../config/syntaxes.ts";

/** The values in a config file: none if it is missing. */
export type ReadConfig = (config: ConfigFile) => Json;

/** What an agent's config is to name. */
export interface Wiring {
  /** The base URL that stands for `upstream`. */
  url: string;
  upstream: UpstreamAddress;
  /** The MCP server, which also keeps the proxy running. */
  server: { command: string; args: string[] };
  /** The same for an agent that will not start without it, and shows only an error of the server's own. */
  requiredServer: Wiring["server"];
  /** The hook for each tool call. */
  guard: string;
  /** The hook for each prompt. It starts the proxy, or else stops the prompt and says what to do. */
  wake: string;
}

/** Something that keeps a set-up from its work, though all that `enable` wrote is there. */
export interface Obstacle {
  message: string;
  fix: string;
}

/** Where an agent's requests go: the first of these that is set. */
export interface Route {
  /** The base URL in the user's own config. */
  configured?: string;
  /** The shell's variable for a base URL. */
  variable?: string;
  /** That variable wins over what `enable` writes, so the proxy stands only for what holds without it. */
  shellWins?: boolean;
  provider: UpstreamAddress;
}

/** How `enable` sets up an agent that goes through the proxy. `read` gives its files without what `enable` wrote. */
export interface ProxiedSetUp {
  /** It throws the reason if no proxy can stand before the agent. */
  routeIn(read: ReadConfig): Route;
  /**
   * Asked in a hook, where the route depends on the shell: the variables that the agent was started with. Undefined if
   * it does not go through the proxy of the enabled agents, or if they cannot be had.
   */
  shellOfAgent?(): NodeJS.ProcessEnv | undefined;
  changes(wiring: Wiring, read: ReadConfig): Promise<FileChange[]>;
  /** For an agent that is started in this folder, from this shell. */
  obstacles(wiring: Wiring): Promise<Obstacle[]>;
}

/** How `enable` sets up an agent that runs the engine itself. */
export interface NativeSetUp {
  /** The name of the built file that the agent loads. */
  extension: string;
  changes(extensionFile: string, read: ReadConfig): FileChange[];
  obstacles?(): Obstacle[];
}

export type Lasting = ProxiedSetUp | NativeSetUp;

export const isProxied = (lasting: Lasting): lasting is ProxiedSetUp => "routeIn" in lasting;

export const commandHook = (command: string) => ({ hooks: [{ type: "command", command }] });
