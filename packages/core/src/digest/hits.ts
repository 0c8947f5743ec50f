import { startOf } from "../text.ts";
import { excerptWithin, fit } from "./lines.ts";

/** `path:12:text`, `path:text`, or a path alone. */
const HIT = /^([\w@~./\\-]*[\w-]\.\w{1,10}|[\w@~.-]*\/[\w@./-]+)(?::|$)/;

function commonFolder(paths: string[]): string {
  const [first = ""] = paths;
  let folder = first.slice(0, first.lastIndexOf("/") + 1);
  while (folder && !paths.every((path) => path.startsWith(folder))) {
    folder = folder.slice(0, folder.slice(0, -1).lastIndexOf("/") + 1);
  }
  return folder;
}

/** The files that a search found, those with the most matches first. */
export function hits(text: string, chars: number): string {
  const lines = text.trimEnd().split("\n");
  const counts = new Map<string, number>();
  for (const line of lines) {
    const path = HIT.exec(startOf(line, 300))?.[1];
    if (path) counts.set(path, (counts.get(path) ?? 0) + 1);
  }
  if (counts.size === 0) return excerptWithin(lines, [0, 1, 2], chars / 2);
  const folder = commonFolder([...counts.keys()]);
  const entries = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([path, count]) => path.slice(folder.length) + (count > 1 ? ` ×${count}` : ""));
  const kept = fit(entries, chars);
  const more = entries.length - kept.length;
  return `${folder ? `in ${folder}: ` : ""}${kept.join(", ")}${more > 0 ? `, and ${more} more files` : ""}`;
}
