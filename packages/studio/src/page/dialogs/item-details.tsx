import type { ItemText } from "../../contract.ts";
import { count, joined } from "../../format.ts";
import { type HeldItem, sizeInWords } from "../call/window-at.ts";
import { Swatch } from "../shared/swatch.tsx";
import { type LoadText, RecallHint, stubOf, TextPane, useText } from "./text-pane.tsx";

function Panes({ held, text }: { held: HeldItem; text: ItemText }) {
  const { step } = held;
  const rest = text.omitted > 0 ? `\n\n[${count(text.omitted)} more characters are not shown]` : "";
  return (
    <>
      <div class="panes">
        {step && !step.fold && <TextPane title="Stub, as sent" tokens={held.tokens} text={stubOf(held, text)} />}
        <TextPane title={step ? "Original" : "As sent"} tokens={held.wholeTokens} text={text.original + rest} />
      </div>
      {step && (
        <RecallHint what={step.fold ? "the folded steps" : "the original"} pointer={step.fold ?? text.pointer} />
      )}
    </>
  );
}

export function ItemDetails({ held, load }: { held: HeldItem; load: LoadText }) {
  const text = useText(held, load);
  const { paint, item, step } = held;
  const since = step && `since call ${count(step.from + 1)}`;
  const size = typeof text === "string" && sizeInWords(held.wholeTokens);
  return (
    <>
      <p class="quiet">
        <Swatch paint={paint} /> {joined(paint.name, item.kind, size, `${held.state}: ${held.reason}`, since)}
      </p>
      {typeof text === "string" ? <p class="no-text">{text}</p> : <Panes held={held} text={text} />}
    </>
  );
}
