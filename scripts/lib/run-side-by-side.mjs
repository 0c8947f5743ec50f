import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "./run.mjs";

/**
 * Runs one program with each list of arguments, all at once. The first prints as it goes, and the others after it.
 * @param {string} program @param {string[][]} argumentLists @param {NodeJS.ProcessEnv} env
 * @returns {Promise<boolean>} Whether all succeeded.
 */
export async function runSideBySide(program, argumentLists, env) {
  const runs = argumentLists.map((args, index) => {
    const child = spawn(program, args, { cwd: ROOT, env, stdio: index === 0 ? "inherit" : ["ignore", "pipe", "pipe"] });
    /** @type {Buffer[]} */
    const held = [];
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => held.push(chunk));
    return { held, closed: once(child, "close") };
  });
  let passed = true;
  for (const { held, closed } of runs) {
    const [status] = await closed;
    process.stdout.write(Buffer.concat(held));
    passed &&= status === 0;
  }
  return passed;
}
