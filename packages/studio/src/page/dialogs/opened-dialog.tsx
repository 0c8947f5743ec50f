import { useState } from "preact/hooks";
import type { SessionView } from "../../contract.ts";
import { count, joined } from "../../format.ts";
import { ItemRows } from "../call/item-rows.tsx";
import type { Pool } from "../call/treemap.tsx";
import { type Held, sizeInWords } from "../call/window-at.ts";
import { Dialog } from "../shared/dialog.tsx";
import { Swatch } from "../shared/swatch.tsx";
import { CacheDetails } from "./cache-details.tsx";
import { FoldDetails } from "./fold-details.tsx";
import { ItemDetails } from "./item-details.tsx";
import type { LoadText } from "./text-pane.tsx";
import { UnseenDetails } from "./unseen-details.tsx";

/** All that can be opened from a call. It stays as it was opened while the session goes on. */
export type Opened = Held | Pool | { is: "cache"; call: number };

interface OpenedProps {
  opened: Opened;
  view: SessionView;
  load: LoadText;
}

function Details({ opened, view, load, onOpen }: OpenedProps & { onOpen(held: Held): void }) {
  switch (opened.is) {
    case "item":
      return <ItemDetails held={opened} load={load} />;
    case "fold":
      return <FoldDetails fold={opened} load={load} onOpen={onOpen} />;
    case "unseen":
      return <UnseenDetails block={opened} prefix={opened.hasPrefix ? view.prefix : undefined} />;
    case "cache":
      return <CacheDetails view={view} index={opened.call} />;
    case "pool":
      return (
        <>
          <p class="quiet">
            <Swatch paint={opened.paint} /> {joined(opened.paint.name, sizeInWords(opened.tokens))}
          </p>
          <div class="pane scrolls">
            <ItemRows label="Small items" rows={opened.items} onOpen={onOpen} />
          </div>
        </>
      );
  }
}

export function OpenedDialog({ onClose, ...props }: OpenedProps & { onClose(): void }) {
  const { opened } = props;
  const [inner, setInner] = useState<Held>();
  const title = opened.is === "cache" ? `The cache at call ${count(opened.call + 1)}` : opened.name;
  return (
    <>
      <Dialog title={title} wide={opened.is === "item" || opened.is === "fold"} onClose={onClose}>
        <Details {...props} onOpen={setInner} />
      </Dialog>
      {inner && <OpenedDialog {...props} opened={inner} onClose={() => setInner(undefined)} />}
    </>
  );
}
