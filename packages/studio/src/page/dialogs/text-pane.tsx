import { messageOf } from "@contextclaw/core";
import { useEffect, useState } from "preact/hooks";
import type { ItemText } from "../../contract.ts";
import { type HeldItem, sizeInWords } from "../call/window-at.ts";

export type LoadText = (item: number) => Promise<ItemText | undefined>;

const WITHHELD = "This report holds no message text. To include it, add --html-text to contextclaw analyze --html.";
const NOT_KEPT = "[The journal does not keep this text.]";

/** An item's text, or why there is none to show. */
export function useText({ index }: HeldItem, load: LoadText): ItemText | string {
  const [text, setText] = useState<ItemText | string>("Loading…");
  useEffect(() => {
    load(index)
      .then((found) => found ?? WITHHELD, messageOf)
      .then(setText);
  }, [index]);
  return text;
}

export const stubOf = ({ item, step }: HeldItem, { stubs }: ItemText): string =>
  (step && stubs[item.steps?.indexOf(step) ?? 0]) || NOT_KEPT;

export function TextPane({ title, tokens, text }: { title: string; tokens: number; text: string }) {
  return (
    <section class="pane">
      <h3>
        {title} <span class="quiet">{sizeInWords(tokens)}</span>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>{text}</pre>
    </section>
  );
}

export function RecallHint({ what, pointer }: { what: string; pointer?: string }) {
  if (!pointer) return null;
  return (
    <p class="quiet">
      To print {what}: <code>contextclaw recall {pointer}</code>
    </p>
  );
}
