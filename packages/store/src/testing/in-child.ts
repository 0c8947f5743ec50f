import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Runs an ES module's source in another process, in this package, and resolves once it has printed JSON. */
export async function inChild(source) {
  const child = spawn(process.execPath, ["--input-type=module", "-e", source], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "close");
  const kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  onTestFinished(kill);
  const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
  return { printed: JSON.parse(printed), exited, kill };
}

/** Prints whether plain LevelDB can open the folder, and then keeps its lock until it is killed. */
export const grabLock = (storeDir) =>
  inChild(`
    import { Level } from "level";
    globalThis.db = new Level(${JSON.stringify(storeDir)});
    console.log(await db.open().then(() => true, () => false));
    setInterval(() => {}, 1000);`);
