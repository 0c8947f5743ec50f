import type { Line } from "../lines.ts";
import { type Filter, without } from "./filter.ts";

const hasTag = ({ text, body }: Line, tag: string): boolean => text.length > body.length && text.includes(tag);

/** What GitHub Actions itself shows folded: each group without an alarm, bar its title, and the runner's own commands. */
export const dropCiSetup: Filter = (lines, { kind }) => {
  if (kind !== "task" && kind !== "test") return undefined;
  const folded = new Set<Line>();
  let group: Line[] | undefined;
  let isCiLog = false;
  for (const line of lines) {
    if (hasTag(line, "##[group]")) group = [];
    else if (hasTag(line, "##[endgroup]")) {
      if (!group?.some(({ alarm }) => alarm)) for (const member of group ?? []) folded.add(member);
      group = undefined;
      isCiLog = true;
    } else group?.push(line);
  }
  if (!isCiLog) return undefined;
  return without(
    lines,
    "CI setup",
    (line) => folded.has(line) || line.body === "" || line.body.startsWith("[command]"),
  );
};
