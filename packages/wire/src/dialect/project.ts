import {
  type Abilities,
  type Block,
  blocksOf,
  type EditSupport,
  isText,
  isThinking,
  isToolCall,
  type Message,
  type TextBlock,
} from "@contextclaw/core";
import type { Part } from "./parts.ts";
import { applyPatches, type Patch, type Path } from "./patches.ts";

/** One message for the engine. The paths of its parts start at the native message that it was read from. */
export interface Mapped extends Omit<Message, "content"> {
  parts: Part[];
  /** Where it is, in a native message that holds others too. */
  holder?: Path;
}

/** How one framework or protocol spells its messages. */
export interface Dialect<N> {
  /** The edits that it can write back. The engine decides on no others. */
  can: EditSupport & Partial<Pick<Abilities, "signInserts">>;
  /** A native message can hold several of the engine's (parallel results) or none. */
  read(native: N, index: number, natives: readonly N[]): Mapped[];
  /**
   * The native form of a message that the engine inserted: its recall call, that call's result, or a child's opening
   * line. `next` is the native message that it will stand before.
   */
  inserted(message: Message, next: N | undefined): N[];
  /** Turns an edited plain copy into a native message, or into none if nothing is left of it. */
  rebuild?(edited: N, original: N): N | undefined;
}

export interface Projection<N> {
  messages: Message[];
  /** The native history with the engine's changes. What did not change keeps its identity, the array included. */
  writeBack(assembled: readonly Message[]): N[];
  /** The same, and for each of the engine's messages the index of the native one that holds it. */
  write(assembled: readonly Message[]): { natives: N[]; placeOf(index: number): number };
}

interface Source {
  index: number;
  parts: Part[];
  holder: Path | undefined;
  message: Message;
}

/** The engine hands unknown fields through, so this one leads back from a changed message to its source. */
const SOURCE = Symbol("source");
type Traced = Message & { [SOURCE]?: number };

/** Shows a native history to the engine, in such a way that its changes can be written back. */
export function project<N>(natives: N[], dialect: Dialect<N>): Projection<N> {
  const sources: Source[] = [];
  natives.forEach((native, index) => {
    for (const { parts, holder, ...fields } of dialect.read(native, index, natives)) {
      const message: Traced = { ...fields, content: parts.map((part) => part.block), [SOURCE]: sources.length };
      sources.push({ index, parts, holder, message });
    }
  });
  return {
    messages: sources.map((source) => source.message),
    writeBack: (assembled) => write(natives, dialect, sources, assembled).natives,
    write: (assembled) => write(natives, dialect, sources, assembled),
  };
}

function write<N>(natives: N[], dialect: Dialect<N>, sources: Source[], assembled: readonly Traced[]) {
  const fates = new Map<Source, Message>();
  const insertedAfter = new Map<number, N[]>();
  /** Of each message: its native, and how many inserted ones follow that up to and with its own. */
  const origins: [native: number, inserted: number][] = [];
  const sourceAt = (at: number) => sources[assembled[at]?.[SOURCE] ?? -1];
  let index = -1;
  for (const [at, message] of assembled.entries()) {
    const source = sourceAt(at);
    if (source) {
      fates.set(source, message);
      index = source.index;
    } else {
      const next = sourceAt(at + 1) ?? sourceAt(at + 2);
      append(insertedAfter, index, dialect.inserted(message, natives[next?.index ?? -1]));
    }
    origins.push([index, source ? 0 : (insertedAfter.get(index)?.length ?? 0)]);
  }

  const staying = new Set([...fates.keys()].map((source) => source.index));
  const patches = new Map<number, Patch[]>();
  for (const source of sources)
    append(patches, source.index, staying.has(source.index) ? patchesOf(source, fates.get(source)) : [FOLDED]);

  const result = [...(insertedAfter.get(-1) ?? [])];
  const places = natives.map((native, at) => {
    let written = applyPatches(native, patches.get(at) ?? []) as N | undefined;
    if (written !== undefined && written !== native && dialect.rebuild) written = dialect.rebuild(written, native);
    if (written !== undefined) result.push(written);
    const place = result.length - 1;
    result.push(...(insertedAfter.get(at) ?? []));
    return place;
  });
  const placeOf = (at: number) => (places[origins[at]?.[0] ?? -1] ?? -1) + (origins[at]?.[1] ?? 0);
  return { natives: patches.size === 0 && insertedAfter.size === 0 ? natives : result, placeOf };
}

/** Removes a whole native message. */
const FOLDED: Patch = { path: [], value: undefined };

function patchesOf({ parts, holder, message }: Source, fate: Message | undefined): Patch[] {
  if (fate === message) return [];
  if (!fate && holder) return [{ path: holder, value: undefined }];
  const blocks = alignBlocks(blocksOf(message), fate ? blocksOf(fate) : []);
  return parts.flatMap((part, at) => (blocks[at] === part.block ? [] : part.write(blocks[at])));
}

function append<T>(lists: Map<number, T[]>, key: number, values: T[]): void {
  if (values.length > 0) lists.set(key, [...(lists.get(key) ?? []), ...values]);
}

/** What became of each block of `before`: itself, its replacement, or undefined where it was dropped. */
function alignBlocks(before: readonly Block[], after: readonly Block[]): (Block | undefined)[] {
  const [original, surviving] = [new Set(before), new Set(after)];
  const fates = before.map((block) => (surviving.has(block) ? block : undefined));
  let next = 0;
  for (const block of after) {
    if (original.has(block)) {
      next = before.indexOf(block) + 1;
      continue;
    }
    const at = replacedBy(block, next);
    if (at !== undefined) {
      fates[at] = block;
      next = at + 1;
    } else if (isText(block)) {
      if (fates.some(Boolean)) joinToNearestText(fates, next, block);
      // All was thinking, and this text keeps the message from being empty.
      else if (fates.length > 0) fates[0] = block;
    }
  }
  return fates;

  function replacedBy(block: Block, from: number): number | undefined {
    for (let at = from; at < before.length && !fates[at]; at++) {
      const candidate = before[at] as Block;
      if (isThinking(candidate) === isThinking(block) && isToolCall(candidate) === isToolCall(block)) return at;
    }
    return undefined;
  }
}

/** A text that the engine added has no native place of its own. */
function joinToNearestText(fates: (Block | undefined)[], next: number, added: TextBlock): void {
  const texts = fates.flatMap((fate, at) => (fate && isText(fate) ? at : []));
  const at = texts.findLast((place) => place < next) ?? texts[0];
  if (at === undefined) return;
  const { text } = fates[at] as TextBlock;
  fates[at] = { type: "text", text: at < next ? `${text}\n${added.text}` : `${added.text}\n${text}` } as TextBlock;
}
