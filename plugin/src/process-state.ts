/** OpenClaw evaluates a plugin several times in one process, and runs the tool in another copy than the engine. */
export function processState<T>(name: string, create: () => T): T {
  const shared = globalThis as Record<symbol, T | undefined>;
  const key = Symbol.for(`contextclaw.plugin.${name}`);
  shared[key] ??= create();
  return shared[key];
}
