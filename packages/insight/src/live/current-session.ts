import { type Selection, selects } from "../analysis/selection.ts";
import { abridge } from "../ledger/abridge.ts";
import { readSessions } from "../read/read-sessions.ts";
import type { Session } from "../session.ts";
import type { Source, Warn } from "../sources/source.ts";
import { asProxied } from "./as-proxied.ts";

export const isArchive = ({ kind, path, named }: Source): boolean =>
  kind === "archive" || kind === "cold-archive" || (!named && /\.jsonl\.(reset|deleted)\./.test(path));

/** Claude Code's sub-agents are known by their folder without reading them. */
const isSideline = (source: Source): boolean =>
  isArchive(source) || source.parentId !== undefined || /[\\/]subagents[\\/]/.test(source.path);

const mayBeNamed = ({ session }: Selection, { sessionId, title, path }: Source): boolean =>
  session !== undefined && (title === session || (sessionId ?? path).includes(session));

/** A source's own conversation, and not one of the sub-agents that it also holds. */
export async function mainSessionOf(
  source: Source,
  selection: Selection,
  onWarning?: Warn,
): Promise<Session | undefined> {
  let main: Session | undefined;
  for await (const session of readSessions([source], { onWarning, abridge }))
    if (selects(selection, session) && (!main || session.parentId !== main.id)) main = session;
  return main && asProxied(main);
}

/** The selected conversation that was written to last. `sources` are newest first. */
export async function currentSession(
  sources: readonly Source[],
  selection: Selection,
  onWarning?: Warn,
): Promise<Session | undefined> {
  const rank = (source: Source) => Number(isSideline(source)) - 2 * Number(mayBeNamed(selection, source));
  for (const source of sources.toSorted((a, b) => rank(a) - rank(b))) {
    const session = await mainSessionOf(source, selection, onWarning);
    if (session) return session;
  }
  return undefined;
}
