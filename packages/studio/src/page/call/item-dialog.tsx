import { messageOf } from "@contextclaw/core";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ItemText } from "../../contract.ts";
import { count, counted, joined } from "../../format.ts";
import { Icon } from "../shared/icon.tsx";
import { TYPE_PAINTS } from "../shared/palette.ts";
import { Swatch } from "../shared/swatch.tsx";
import { type Held, isIndex, nameOf } from "./window-at.ts";

interface ItemDialogProps {
  held: Held;
  load(): Promise<ItemText | undefined>;
  onClose(): void;
}

const UNSEEN = "The transcript does not hold this text. Its size is what the provider counted beyond the messages.";
const WITHHELD = "This report holds no message text. To include it, add --html-text to contextclaw analyze --html.";

function Pane({ title, tokens, text }: { title: string; tokens: number; text: string }) {
  return (
    <section class="pane">
      <h3>
        {title} <span class="quiet">about {counted(Math.round(tokens), "token")}</span>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0}>{text}</pre>
    </section>
  );
}

function Panes({ held, text }: { held: Held; text: ItemText }) {
  const stub = held.step && text.stubs[held.item.steps?.indexOf(held.step) ?? 0];
  const pointer = held.step?.fold ?? text.pointer;
  const rest = text.omitted > 0 ? `\n\n[${count(text.omitted)} more characters are not shown]` : "";
  return (
    <>
      <div class="panes">
        {stub && <Pane title={isIndex(held) ? "Index, as sent" : "Stub, as sent"} tokens={held.tokens} text={stub} />}
        <Pane
          title={isIndex(held) ? "The first folded item" : held.step ? "Original" : "As sent"}
          tokens={held.wholeTokens}
          text={text.original + rest}
        />
      </div>
      {held.step && pointer && (
        <p class="quiet">
          To print {held.step.fold ? "the folded steps" : "the original"}: <code>contextclaw recall {pointer}</code>
        </p>
      )}
    </>
  );
}

export function ItemDialog({ held, load, onClose }: ItemDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  /** The item's text, or why there is none to show. */
  const [text, setText] = useState<ItemText | string>(held.index < 0 ? UNSEEN : "Loading…");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (held.index >= 0)
      load()
        .then((found) => found ?? WITHHELD, messageOf)
        .then(setText);
  }, []);
  const paint = TYPE_PAINTS[held.item.type];
  const since = held.step && `since call ${count(held.step.from + 1)}`;
  return (
    <dialog ref={dialog} aria-labelledby="item-name" closedby="any" onClose={onClose}>
      <header>
        <h2 id="item-name">{nameOf(held)}</h2>
        <button type="button" class="button square" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      <p class="quiet">
        <Swatch paint={paint} /> {joined(paint.name, held.item.kind, `${held.state}: ${held.reason}`, since)}
      </p>
      {typeof text === "string" ? <p class="no-text">{text}</p> : <Panes held={held} text={text} />}
    </dialog>
  );
}
