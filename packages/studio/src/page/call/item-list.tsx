import { useMemo, useRef } from "preact/hooks";
import { count } from "../../format.ts";
import { changeAddress, useAddress } from "../shared/address.ts";
import { useKeptScroll } from "../shared/use-kept-scroll.ts";
import { ItemRows } from "./item-rows.tsx";
import { type Held, isEvicted } from "./window-at.ts";

interface ItemListProps {
  window: readonly Held[];
  onOpen(held: Held): void;
}

const LISTINGS = {
  Largest: (window) => window.toSorted((a, b) => b.tokens - a.tokens),
  Newest: (window) => window.toReversed(),
  Evicted: (window) => window.filter(isEvicted).sort((a, b) => b.wholeTokens - a.wholeTokens),
} satisfies Record<string, (window: readonly Held[]) => Held[]>;

const NAMES = Object.keys(LISTINGS) as (keyof typeof LISTINGS)[];

export function ItemList({ window, onOpen }: ItemListProps) {
  const addressed = useAddress("listing");
  const listing = NAMES.find((name) => name === addressed) ?? "Largest";
  const rows = useMemo(() => LISTINGS[listing](window), [listing, window]);
  const box = useRef<HTMLDivElement>(null);
  useKeptScroll("itemsTop", box);
  return (
    <>
      <div class="segments">
        {NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === listing}
            onClick={() => changeAddress({ listing: name })}
          >
            {name} {name === "Evicted" && <span class="quiet">{count(window.filter(isEvicted).length)}</span>}
          </button>
        ))}
      </div>
      <div class="items" ref={box}>
        {rows.length === 0 && <p class="quiet">Nothing had been evicted by this call. Pick one after a sweep.</p>}
        <ItemRows label="Items in the window" rows={rows} keptAs="items" onOpen={onOpen} />
      </div>
    </>
  );
}
