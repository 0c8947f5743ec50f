import {
  type AdmitRequest,
  blocksOf,
  type CallInfo,
  describeCall,
  estimateTokens,
  existingLines,
  fileName,
  filesOf,
  isReplacedText,
  type Message,
  PATCH,
  pointersIn,
  snapshot,
  textOf,
  visitLeaves,
} from "@contextclaw/core";
import type { EngineContext } from "./context.ts";
import type { LiveSession } from "./sessions.ts";

const MAX_CLUES = 20;
const MIN_CLUE_CHARS = 12;
const MAX_ITEMS = 5;

/** The lines that the edit expected to find, longest first. */
function soughtLines(call: CallInfo): string[] {
  const lines: string[] = [];
  visitLeaves(call.arguments, (leaf, path) => {
    if (typeof leaf !== "string") return;
    if (isReplacedText(call, path.at(-1))) lines.push(...leaf.split("\n", MAX_CLUES));
    else if (leaf.startsWith(PATCH.opening)) lines.push(...existingLines(leaf).slice(0, MAX_CLUES));
  });
  const clues = lines.map((line) => line.trim()).filter((line) => line.length >= MIN_CLUE_CHARS);
  return clues.sort((a, b) => b.length - a.length).slice(0, MAX_CLUES);
}

export const isFailedEdit = ({ call, result }: AdmitRequest): boolean =>
  result.isError === true &&
  describeCall(call).kind === "edit" &&
  !textOf(result).includes("[contextclaw: earlier snapshot");

/** A failed edit's result, with the place that it aimed at from a cold read of its file. */
export async function rehydrateForFailedEdit<M extends Message>(
  { store, settings, clock }: EngineContext,
  session: LiveSession,
  { call, result }: AdmitRequest<M>,
): Promise<M> {
  const info = describeCall(call);
  const names = new Set(filesOf(info).map(fileName));
  const reads = [...session.decided.decisions.values()]
    .filter(
      ({ path, reason }) => path && names.has(fileName(path)) && reason !== "superseded" && reason !== "duplicate",
    )
    .slice(-MAX_ITEMS)
    .reverse();
  const folded = [...session.decided.folds.values()].at(-1)?.fold.index?.facts?.read ?? [];
  const inFold = folded.flatMap(([path, line]) => (names.has(fileName(path)) ? pointersIn(line) : []));
  const lookups = await Promise.all(
    [...reads.map(({ id }) => id), ...inFold].map((id) => store.readItem(session.id, id)),
  );
  const texts = lookups.flatMap((lookup) =>
    lookup.state === "found" && lookup.item.original.kind === "text"
      ? { ...lookup.item, text: lookup.item.original.text }
      : [],
  );
  const clues = soughtLines(info);
  const item = texts.find(({ text }) => clues.some((clue) => text.includes(clue))) ?? texts[0];
  if (!item) return result;
  const text = snapshot(item, clues);
  const observed = settings.observe && { observed: true };
  await session.append([
    { kind: "rehydrate", at: clock(), id: item.id, text, tokens: estimateTokens(text), ...observed },
  ]);
  return settings.observe ? result : { ...result, content: [...blocksOf(result), { type: "text", text }] };
}
