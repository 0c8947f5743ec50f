import { blocksOf, type EditSupport, type Message } from "@contextclaw/core";
import { alignBlocks } from "./align-blocks.ts";
import type { Part } from "./parts.ts";
import { applyPatches, type Patch } from "./patches.ts";

/** One message for the engine. The paths of its parts start at the native message that it was read from. */
export interface Mapped extends Omit<Message, "content"> {
  parts: Part[];
}

/** How one framework or protocol spells its messages. */
export interface Dialect<N> {
  /** The edits that it can write back. The engine asks for no others. */
  can: EditSupport;
  /** A native message can hold several of the engine's (parallel results) or none. */
  read(native: N, index: number): Mapped[];
  /** The native form of a message that the engine inserted: its recall call, that call's result, or a child's opening line. */
  inserted(message: Message): N[];
  /** Turns an edited plain copy into a native message, or into none if nothing is left of it. */
  rebuild?(edited: N, original: N): N | undefined;
}

export interface Projection<N> {
  messages: Message[];
  /** The native history with the engine's changes. What did not change keeps its identity, the array included. */
  writeBack(assembled: readonly Message[]): N[];
}

interface Source {
  index: number;
  parts: Part[];
  message: Message;
}

/** The engine hands unknown fields through, so this one leads back from a changed message to its source. */
const SOURCE = Symbol("source");
type Traced = Message & { [SOURCE]?: number };

/** Shows a native history to the engine, in such a way that its changes can be written back. */
export function project<N>(natives: N[], dialect: Dialect<N>): Projection<N> {
  const sources: Source[] = [];
  natives.forEach((native, index) => {
    for (const { parts, ...fields } of dialect.read(native, index)) {
      const message: Traced = { ...fields, content: parts.map((part) => part.block), [SOURCE]: sources.length };
      sources.push({ index, parts, message });
    }
  });
  return {
    messages: sources.map((source) => source.message),
    writeBack: (assembled) => writeBack(natives, dialect, sources, assembled),
  };
}

function writeBack<N>(natives: N[], dialect: Dialect<N>, sources: Source[], assembled: readonly Traced[]): N[] {
  const fates = new Map<Source, Message>();
  const insertedAfter = new Map<number, N[]>();
  let index = -1;
  for (const message of assembled) {
    const source = sources[message[SOURCE] ?? -1];
    if (source) {
      fates.set(source, message);
      index = source.index;
    } else {
      append(insertedAfter, index, dialect.inserted(message));
    }
  }

  const patches = new Map<number, Patch[]>();
  for (const source of sources) append(patches, source.index, patchesOf(source, fates.get(source)));
  if (patches.size === 0 && insertedAfter.size === 0) return natives;

  const result = [...(insertedAfter.get(-1) ?? [])];
  natives.forEach((native, at) => {
    let written = applyPatches(native, patches.get(at) ?? []) as N | undefined;
    if (written !== undefined && written !== native && dialect.rebuild) written = dialect.rebuild(written, native);
    if (written !== undefined) result.push(written);
    result.push(...(insertedAfter.get(at) ?? []));
  });
  return result;
}

function patchesOf({ parts, message }: Source, fate: Message | undefined): Patch[] {
  if (fate === message) return [];
  const blocks = alignBlocks(blocksOf(message), fate ? blocksOf(fate) : []);
  return parts.flatMap((part, at) => (blocks[at] === part.block ? [] : part.write(blocks[at])));
}

function append<T>(lists: Map<number, T[]>, key: number, values: T[]): void {
  if (values.length > 0) lists.set(key, [...(lists.get(key) ?? []), ...values]);
}
