import { createBreather } from "../breathe.ts";
import type { Message } from "../messages.ts";
import { type Scan, scanMessage } from "./scan-message.ts";

/** `earlier` are the scans of the session's last request, which spare hashing it again. */
export async function scanAll(messages: readonly Message[], earlier: readonly Scan[]): Promise<Scan[]> {
  const breathe = createBreather();
  const scans: Scan[] = [];
  for (let index = 0; index < messages.length; index += 1) {
    const scan = scanMessage(messages[index] as Message, earlier[index]);
    scans.push(scan);
    const pause = scan !== earlier[index] && breathe();
    if (pause) await pause;
  }
  return scans;
}
