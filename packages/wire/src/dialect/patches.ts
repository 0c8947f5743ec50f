/** Keys from a native message down to one of its values. */
export type Path = readonly (string | number)[];

/** A `value` of undefined removes what is there. */
export interface Patch {
  path: Path;
  value: unknown;
}

/** Copies only what lies on the patches' paths. Every path refers to `root` as it is, before any removal. */
export function applyPatches(root: unknown, patches: readonly Patch[], depth = 0): unknown {
  if (patches.length === 0) return root;
  const whole = patches.find((patch) => patch.path.length === depth);
  if (whole) return whole.value;

  const childOf = (child: unknown, key: string | number) =>
    applyPatches(
      child,
      patches.filter((patch) => patch.path[depth] === key),
      depth + 1,
    );
  if (Array.isArray(root)) return root.map(childOf).filter((child) => child !== undefined);

  const copy: Record<string, unknown> = { ...(root as object) };
  for (const key of new Set(patches.map((patch) => patch.path[depth] as string))) {
    copy[key] = childOf(copy[key], key);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
}
