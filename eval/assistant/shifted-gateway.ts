/** A real OpenClaw gateway in a scratch folder, on a clock that can be put forward. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startGateway } from "../../e2e/openclaw/testing/gateway-process.ts";
import { connectRpc } from "../../e2e/openclaw/testing/rpc.ts";

const PATIENCE_MS = 180_000;

export async function until<T>(what: string, find: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS; await sleep(80)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export function createClock(root: string) {
  const file = join(root, "clock-shift");
  const shift = new Float64Array(1);
  writeFileSync(file, shift);
  const now = () => Date.now() + (shift[0] ?? 0);
  return {
    file,
    now,
    /** It never goes back. */
    setTo(time: number): void {
      shift[0] = Math.max(shift[0] ?? 0, Math.round(time - Date.now()));
      writeFileSync(file, shift, { flag: "r+" });
    },
  };
}

export interface Job {
  id: string;
  name: string;
  state: { nextRunAtMs?: number };
}

export async function startShiftedGateway(root: string, port: number, clockFile: string) {
  const heapFile = join(root, "live-heap");
  const shifted = {
    preloads: ["shifted-clock.mjs", "live-heap.mjs"].map((name) => new URL(name, import.meta.url)),
    env: { CLOCK_SHIFT_FILE: clockFile, LIVE_HEAP_FILE: heapFile },
  };
  const pid = () => readFileSync(join(root, "gateway.pid"), "utf8");
  let stop = await startGateway(root, port, shifted);
  const kill = () => void stop();
  process.on("exit", kill);
  let connection = await connectRpc(port);

  /** After a jump of the clock the gateway thinks that the machine slept, and turns calls away for a moment. */
  const rpc = (method: string, params?: object) =>
    until(method, async () => {
      try {
        if (!connection.isOpen()) connection = await connectRpc(port);
        return await connection.call(method, params);
      } catch (error) {
        if (!/hung up|unavailable|suspen/i.test(String(error))) throw error;
      }
    });

  return {
    rpc,
    jobs: async (): Promise<Job[]> => (await rpc("cron.list")).jobs,
    /** Resolves once no turn, job or delivery is under way. */
    rests: () => until("the gateway to rest", async () => (await rpc("gateway.restart.preflight")).safe),
    /** Resident, in all its processes. */
    megabytes(): number {
      const sizes = execFileSync("ps", ["-o", "rss=", "-g", pid()], { encoding: "utf8" }).trim().split(/\s+/);
      return sizes.reduce((sum, kilobytes) => sum + Number(kilobytes) / 1024, 0);
    },
    /** In use after a garbage collection, in the thread that plugins run in. */
    heapMegabytes(): Promise<number> {
      writeFileSync(heapFile, "");
      process.kill(Number(pid()), "SIGURG");
      return until("the size of the heap", () => Number(readFileSync(heapFile, "utf8")) / 2 ** 20);
    },
    async restart(): Promise<void> {
      await stop();
      stop = await startGateway(root, port, shifted);
    },
    stop(): Promise<void> {
      process.off("exit", kill);
      return stop();
    },
  };
}
