/** The paths that the proxy answers itself, under each upstream's base URL. */

export const HEALTH_PATH = "/contextclaw/health";

export interface Health {
  pid: number;
  upstream: string;
}

/** Takes a hook's event, and gives a `WriteVerdict`. */
export const GUARD_PATH = "/contextclaw/guard";

/** Of the proxy inside OpenClaw's gateway, which answers `{}`, and of the relay that stands in for it, which says nothing. */
export const IN_TURN_HEALTH_PATH = "/contextclaw-health";
