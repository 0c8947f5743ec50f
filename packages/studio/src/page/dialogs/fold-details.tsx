import { count } from "../../format.ts";
import { ItemRows } from "../call/item-rows.tsx";
import { type Held, type HeldFold, sizeInWords } from "../call/window-at.ts";
import { Swatch } from "../shared/swatch.tsx";
import { type LoadText, RecallHint, stubOf, TextPane, useText } from "./text-pane.tsx";

interface FoldDetailsProps {
  fold: HeldFold;
  load: LoadText;
  onOpen(held: Held): void;
}

/** The index that the model was sent, beside what it stands for. */
export function FoldDetails({ fold, load, onOpen }: FoldDetailsProps) {
  const { bearer } = fold;
  const text = useText(bearer, load);
  return (
    <>
      <p class="quiet">
        <Swatch paint={fold.paint} /> Since call {count((bearer.step?.from ?? 0) + 1)}, the model is sent this index in
        place of these steps, and can recall each of them.
      </p>
      <div class="panes">
        <TextPane
          title="Index, as sent"
          tokens={fold.tokens}
          text={typeof text === "string" ? text : stubOf(bearer, text)}
        />
        <section class="pane">
          <h3>
            Steps, oldest first <span class="quiet">{sizeInWords(fold.wholeTokens)}</span>
          </h3>
          <div class="scrolls">
            <ItemRows label="Steps in the fold" rows={fold.items} onOpen={onOpen} />
          </div>
        </section>
      </div>
      <RecallHint what="the folded steps" pointer={bearer.step?.fold} />
    </>
  );
}
