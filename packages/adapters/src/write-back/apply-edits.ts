/** Keys from a native message down to one of its values. */
export type Path = readonly (string | number)[];

/** A `value` of undefined removes what is there. */
export interface Edit {
  path: Path;
  value: unknown;
}

/** Copies only what lies on the edits' paths. Every path refers to `root` as it is, before any removal. */
export function applyEdits(root: unknown, edits: readonly Edit[], depth = 0): unknown {
  if (edits.length === 0) return root;
  const whole = edits.find((edit) => edit.path.length === depth);
  if (whole) return whole.value;

  const childOf = (child: unknown, key: string | number) =>
    applyEdits(
      child,
      edits.filter((edit) => edit.path[depth] === key),
      depth + 1,
    );
  if (Array.isArray(root)) return root.map(childOf).filter((child) => child !== undefined);

  const copy: Record<string, unknown> = { ...(root as object) };
  for (const key of new Set(edits.map((edit) => edit.path[depth] as string))) {
    copy[key] = childOf(copy[key], key);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
}
