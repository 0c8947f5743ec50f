import { type Block, isText, isThinking, isToolCall, type TextBlock } from "@contextclaw/core";

/** What became of each block of `before`: itself, its replacement, or undefined where it was dropped. */
export function alignBlocks(before: readonly Block[], after: readonly Block[]): (Block | undefined)[] {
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
