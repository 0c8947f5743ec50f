import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@contextclaw/store";
import type { Host } from "./host.ts";

/** All that the gateway's store holds, by session, read beside the gateway. LevelDB's files are compressed. */
export async function dumpStore(host: Host): Promise<Record<string, string>> {
  const store = openStore({ store: "level", storeDir: host.storeDir, quotaBytes: 2 ** 31 });
  const dump: Record<string, string> = {};
  try {
    for (const session of await store.listSessions()) {
      const items = await Promise.all((await store.listItems(session)).map(({ id }) => store.readItem(session, id)));
      dump[session] = JSON.stringify([items, await store.readJournal(session), await store.readStatus(session)]);
    }
  } finally {
    await store.close();
  }
  return dump;
}

/** Spoils the file by which LevelDB finds its others. Resolves to the function that mends it. */
export async function corruptStore(host: Host): Promise<() => void> {
  const current = join(host.storeDir, "CURRENT");
  const store = openStore({ store: "level", storeDir: host.storeDir });
  try {
    // The gateway must let go of the store for this, and will meet the damage when it opens it again.
    await store.listSessions();
    const intact = readFileSync(current);
    writeFileSync(current, "garbage");
    return () => writeFileSync(current, intact);
  } finally {
    await store.close();
  }
}

/** The files under `folder` that contain `text`. */
export function filesWith(folder: string, text: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("node_modules"))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => {
      try {
        return readFileSync(file).includes(text);
      } catch (error) {
        // The gateway's temporary files come and go.
        if (error.code === "ENOENT") return false;
        throw error;
      }
    });
}
