import { hierarchy, treemap } from "d3-hierarchy";
import { useMemo } from "preact/hooks";
import { counted, sum } from "../../format.ts";
import { FOLD_PAINT, type Paint, TYPE_PAINTS } from "../shared/palette.ts";
import { colorOf } from "../shared/swatch.tsx";
import { type Held, isEvicted, sizeInWords, sizeOf } from "./window-at.ts";

/** The items of one type that are too small for a block each. */
export interface Pool extends Pick<Held, "key" | "name" | "paint" | "tokens" | "counted"> {
  is: "pool";
  items: Held[];
}

type Block = Held | Pool;

interface Cell {
  block?: Block;
  children?: Cell[];
}

/** The usual size in pixels. Blocks are placed in percent of it. */
const [WIDTH, HEIGHT] = [400, 150];
/** Items below this share of the window would be specks. */
const SMALLEST_SHARE = 1 / 500;

function poolOf(items: Held[], paint: Paint): Pool {
  return {
    is: "pool",
    key: paint.name,
    name: counted(items.length, "small item"),
    paint,
    items: items.toSorted((a, b) => b.tokens - a.tokens),
    tokens: sum(items.map((held) => held.tokens)),
    counted: sum(items.map((held) => held.counted)),
  };
}

function cellsOf(window: readonly Held[]): Cell[] {
  const smallest = sum(window.map((held) => held.counted)) * SMALLEST_SHARE;
  return [...Object.values(TYPE_PAINTS), FOLD_PAINT].map((paint) => {
    const own = window.filter((held) => held.paint === paint);
    const small = own.filter((held) => held.counted < smallest);
    const blocks = small.length > 1 ? [...own.filter((held) => held.counted >= smallest), poolOf(small, paint)] : own;
    return { children: blocks.map((block) => ({ block })) };
  });
}

function layOut(window: readonly Held[]) {
  const root = hierarchy<Cell>({ children: cellsOf(window) })
    .sum(({ block }) => block?.counted ?? 0)
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  return treemap<Cell>()
    .size([WIDTH, HEIGHT])(root)
    .leaves()
    .flatMap(({ data: { block }, value, x0, x1, y0, y1 }) => (block && value ? { block, x0, x1, y0, y1 } : []));
}

const share = (part: number, whole: number): string => `${(part / whole) * 100}%`;

const shortNameOf = (block: Block): string | undefined =>
  block.is === "item" && block.item.type === "tool-file-read" ? block.name.split(/[/ ]/).at(-1) : block.name;

/** A block's area is its share of the request. For the pointer only: the list beneath offers the same to the keyboard. */
export function Treemap({ window, onOpen }: { window: readonly Held[]; onOpen(block: Block): void }) {
  const leaves = useMemo(() => layOut(window), [window]);
  return (
    <div class="treemap" aria-hidden="true">
      {leaves.map(({ block, x0, x1, y0, y1 }) => (
        <button
          key={block.key}
          type="button"
          tabIndex={-1}
          data-texture={block.paint.texture}
          data-evicted={block.is === "item" && isEvicted(block)}
          title={`${block.name}\n${block.paint.name}, ${sizeInWords(block.tokens)}`}
          onClick={() => onOpen(block)}
          style={{
            left: share(x0, WIDTH),
            top: share(y0, HEIGHT),
            width: share(x1 - x0, WIDTH),
            height: share(y1 - y0, HEIGHT),
            "--paint": colorOf(block.paint),
          }}
        >
          {x1 - x0 > 46 && y1 - y0 > 30 && (
            <>
              <span>{shortNameOf(block)}</span>
              <span>{sizeOf(block.tokens)}</span>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
