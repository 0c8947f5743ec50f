import type { Setting } from "../shared/address.ts";
import { colorOf, Swatch } from "../shared/swatch.tsx";
import { usePaged } from "../shared/use-paged.tsx";
import { type Held, isEvicted, sizeOf } from "./window-at.ts";

/** A row is cut at its end, which is the part of a path that matters. */
const withShortPaths = (name: string): string =>
  name.replace(/(?<=^| )[^\s:]+\/[^\s/]+\/([^\s/]+\/[^\s/]+)(?= |$)/g, "…/$1");

function Row({ held, longest, onOpen }: { held: Held; longest: number; onOpen(): void }) {
  const { paint } = held;
  const evicted = isEvicted(held);
  const width = (tokens: number) => `${(tokens / longest) * 100}%`;
  return (
    <li>
      <button type="button" onClick={onOpen}>
        <span class="name">{withShortPaths(held.name)}</span>
        <span class="tokens">
          {evicted && <span class="quiet">{sizeOf(held.wholeTokens)} → </span>}
          {held.state === "Folded" ? "in the fold" : sizeOf(held.tokens)}
        </span>
        <span class="about">
          <Swatch paint={paint} /> {paint.name} · <b data-evicted={evicted}>{held.state}</b>: {held.reason}
        </span>
        <span class="bar" style={{ "--paint": colorOf(paint) }}>
          <span style={{ width: width(held.wholeTokens) }} />
          <span style={{ width: width(held.tokens) }} />
        </span>
      </button>
    </li>
  );
}

interface ItemRowsProps {
  label: string;
  rows: readonly Held[];
  keptAs?: Setting;
  onOpen(held: Held): void;
}

export function ItemRows({ label, rows, keptAs, onOpen }: ItemRowsProps) {
  const { shown, more } = usePaged(rows, 20, keptAs);
  const longest = shown.reduce((most, held) => Math.max(most, held.wholeTokens, held.tokens), 1);
  return (
    <>
      <ul class="rows" aria-label={label}>
        {shown.map((held) => (
          <Row key={held.key} held={held} longest={longest} onOpen={() => onOpen(held)} />
        ))}
      </ul>
      {more}
    </>
  );
}
