/** The paths that the proxy answers itself, under each upstream's base URL. */

export const HEALTH_PATH = "/contextclaw/health";

export interface Health {
  pid: number;
  upstream: string;
}

/** Takes a hook's event, and gives a `WriteVerdict`. */
export const GUARD_PATH = "/contextclaw/guard";
