import type { Level } from "level";

const LOADED = Symbol.for("contextclaw.level");
const shared = globalThis as { [LOADED]?: typeof Level };

/** Once per process: OpenClaw refuses an `import()` from a timer that has outlived its turn, as the collector's does. */
export async function loadLevel(): Promise<typeof Level> {
  shared[LOADED] ??= (await import("level")).Level;
  return shared[LOADED];
}
