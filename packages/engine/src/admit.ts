import {
  type AdmitEntry,
  type AdmitRequest,
  type Block,
  blocksOf,
  type CallInfo,
  clip,
  commandSucceeded,
  commandsOfScript,
  createYielder,
  describeCall,
  estimateTokens,
  isText,
  type JournalEntry,
  type Message,
  mayCompress,
  recallByTool,
  type StoredItem,
  shrink,
  shrinkScript,
  type TextBlock,
  textOf,
  withoutSecondCopy,
} from "@contextclaw/core";
import { LRUCache } from "lru-cache";
import type { EngineContext } from "./context.ts";
import type { LiveSession } from "./sessions.ts";

const COMMAND_CHARS = 300;

/** Per engine: the sessions whose latest result was left as it was. The journal has no entry for such a result. */
const movedOn = new WeakMap<EngineContext, LRUCache<string, true>>();

/** Compresses a result. Rejects on a fault, having changed nothing: the caller then sends the raw result. */
export async function admit<M extends Message>(context: EngineContext, request: AdmitRequest<M>): Promise<M> {
  const { sessionId, call, result } = request;
  const sessions = movedOn.get(context) ?? new LRUCache<string, true>({ max: 10_000 });
  movedOn.set(context, sessions);
  const somethingBetween = sessions.has(sessionId);
  sessions.set(sessionId, true);

  const info = describeCall(call);
  if (info.wrapped && !info.script) return admitFromToolSearch(context, request);
  const command = info.script ? commandsOfScript(info) : info.command;
  if (!command || hasCacheMarker(result) || !(info.script || mayCompress(command, textOf(result)))) return result;
  return context.withSession(sessionId, async (session) => {
    const entry = {
      kind: "admit",
      at: context.clock(),
      command: clip(context.redact(command), COMMAND_CHARS),
      originalTokens: estimateTokens(textOf(result)),
    } as const;
    const previous = session.entries.findLast((earlier) => earlier.kind === "admit");
    if (!somethingBetween && previous?.id && previous.command === entry.command) {
      // The model missed something. The entry ends the run, so that the next result is compressed again.
      await session.append([{ ...entry, tokens: entry.originalTokens }]);
      return result;
    }
    const { admitted, items } = await compressResult(context, session, { ...request, command, info });
    if (admitted === result) return result;
    await record(context, session, { ...entry, tokens: estimateTokens(textOf(admitted)) }, items);
    sessions.delete(sessionId);
    return context.settings.observe ? result : admitted;
  });
}

/** Tool Search serves no shell, so no command's rules apply. */
async function admitFromToolSearch<M extends Message>(context: EngineContext, request: AdmitRequest<M>): Promise<M> {
  const { sessionId, call, result } = request;
  const [block, ...more] = blocksOf(result);
  const text = block && isText(block) && withoutSecondCopy(block.text);
  if (!text) return result;
  return context.withSession(sessionId, async (session) => {
    if ((preferredLevel(session.entries) ?? context.settings.compression) === "off") return result;
    const command = clip(context.redact(describeCall(call).label), COMMAND_CHARS);
    const sizes = { originalTokens: estimateTokens(block.text), tokens: estimateTokens(text) };
    await record(context, session, { kind: "admit", at: context.clock(), command, ...sizes }, []);
    const content = typeof result.content === "string" ? text : [{ ...block, text }, ...more];
    return context.settings.observe ? result : { ...result, content };
  });
}

const hasCacheMarker = (holder: object): boolean =>
  Object.entries(holder).some(([key, value]) => /^cache_?(?:control|point)$/i.test(key) && Boolean(value));

async function shrinkBlock(call: CallInfo, request: Parameters<typeof shrink>[0]) {
  if (call.script) return shrinkScript(call, request);
  const shrunk = await shrink(request);
  return shrunk && { text: shrunk.text, items: shrunk.item ? [shrunk.item] : [] };
}

async function compressResult<M extends Message>(
  { settings, redact }: EngineContext,
  session: LiveSession,
  { result, command, info, canRecall = true }: AdmitRequest<M> & { command: string; info: CallInfo },
): Promise<{ admitted: M; items: StoredItem[] }> {
  const level = preferredLevel(session.entries) ?? settings.compression;
  const options = {
    command,
    level,
    succeeded: commandSucceeded(result),
    mayOmit: canRecall,
    redact,
    howToRecall: recallByTool,
    yieldIfBusy: createYielder(),
  };
  const items: StoredItem[] = [];
  const before = blocksOf(result);
  const blocks: Block[] = [];
  for (const block of before) {
    await options.yieldIfBusy();
    const open = isText(block) && !hasCacheMarker(block);
    const shrunk = open ? await shrinkBlock(info, { ...options, output: block.text }) : undefined;
    items.push(...(shrunk?.items ?? []));
    blocks.push(open && shrunk && shrunk.text !== block.text ? ({ ...block, text: shrunk.text } as TextBlock) : block);
  }
  if (blocks.every((block, index) => block === before[index])) return { admitted: result, items };
  const content = typeof result.content === "string" ? (blocks[0] as TextBlock).text : blocks;
  return { admitted: { ...result, content }, items };
}

const preferredLevel = (entries: readonly JournalEntry[]) =>
  entries.filter((entry) => entry.kind === "preference").findLast(({ compression }) => compression !== undefined)
    ?.compression;

function record(
  { settings }: EngineContext,
  session: LiveSession,
  entry: AdmitEntry,
  items: StoredItem[],
): Promise<void> {
  if (settings.observe) return session.append([{ ...entry, observed: true }]);
  return session.append([{ ...entry, ...(items[0] && { id: items[0].id }) }], items);
}
