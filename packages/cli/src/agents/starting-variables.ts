import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

function environmentOf(pid: number): string[] {
  try {
    if (process.platform === "linux") return readFileSync(`/proc/${pid}/environ`, "utf8").split("\0");
    return execFileSync("/bin/ps", ["eww", "-o", "command=", "-p", String(pid)], { encoding: "utf8" }).split(/\s/);
  } catch {
    return [];
  }
}

/**
 * These variables as a process was started with them, whatever it has set them to since. Their values must hold no
 * blank. Undefined if the system does not tell.
 */
export function startingVariables(pid: number, names: string[]): NodeJS.ProcessEnv | undefined {
  const entries = environmentOf(pid);
  const valueFor = (name: string) => entries.findLast((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
  return valueFor("PATH") ? Object.fromEntries(names.map((name) => [name, valueFor(name)])) : undefined;
}
