import { useMemo, useState } from "preact/hooks";
import { compact, count } from "../../format.ts";
import { TYPE_PAINTS } from "../shared/palette.ts";
import { colorOf, Swatch } from "../shared/swatch.tsx";
import { usePaged } from "../shared/use-paged.tsx";
import { type Held, nameOf } from "./window-at.ts";

interface ItemListProps {
  window: readonly Held[];
  onOpen(held: Held): void;
}

const LISTINGS = {
  Largest: (window) => window.toSorted((a, b) => b.tokens - a.tokens),
  Newest: (window) => window.toReversed(),
  Evicted: (window) => window.filter((held) => held.step).sort((a, b) => b.wholeTokens - a.wholeTokens),
} satisfies Record<string, (window: readonly Held[]) => Held[]>;

type Listing = keyof typeof LISTINGS;

/** A row is cut at its end, which is the part of a path that matters. */
const withShortPaths = (name: string): string =>
  name.replace(/(?<=^| )[^\s:]+\/[^\s/]+\/([^\s/]+\/[^\s/]+)(?= |$)/g, "…/$1");

function Row({ held, longest, onOpen }: { held: Held; longest: number; onOpen(): void }) {
  const paint = TYPE_PAINTS[held.item.type];
  const width = (tokens: number) => `${Math.min(100, (tokens / longest) * 100)}%`;
  return (
    <li>
      <button type="button" onClick={onOpen}>
        <span class="name">{withShortPaths(nameOf(held))}</span>
        <span class="tokens">
          {held.step && <span class="quiet">{compact(held.wholeTokens)} → </span>}
          {compact(held.tokens)}
        </span>
        <span class="about">
          <Swatch paint={paint} /> {paint.name} · <b data-evicted={Boolean(held.step)}>{held.state}</b>: {held.reason}
        </span>
        <span class="bar" style={{ "--paint": colorOf(paint) }}>
          <span style={{ width: width(held.wholeTokens) }} />
          <span style={{ width: width(held.tokens) }} />
        </span>
      </button>
    </li>
  );
}

export function ItemList({ window, onOpen }: ItemListProps) {
  const [listing, setListing] = useState<Listing>("Largest");
  const rows = useMemo(() => LISTINGS[listing](window), [listing, window]);
  const { shown, more } = usePaged(rows, 40);
  const longest = shown.reduce((most, held) => Math.max(most, held.wholeTokens), 1);
  const evicted = window.filter((held) => held.step).length;
  return (
    <>
      <div class="segments">
        {(Object.keys(LISTINGS) as Listing[]).map((name) => (
          <button key={name} type="button" aria-pressed={name === listing} onClick={() => setListing(name)}>
            {name} {name === "Evicted" && <span class="quiet">{count(evicted)}</span>}
          </button>
        ))}
      </div>
      <div class="items">
        {rows.length === 0 && <p class="quiet">Nothing had been evicted by this call. Pick one after a sweep.</p>}
        <ul aria-label="Items in the window">
          {shown.map((held) => (
            <Row key={held.index} held={held} longest={longest} onOpen={() => onOpen(held)} />
          ))}
        </ul>
        {more}
      </div>
    </>
  );
}
