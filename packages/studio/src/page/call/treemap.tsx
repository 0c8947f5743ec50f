import { hierarchy, treemap } from "d3-hierarchy";
import { useMemo } from "preact/hooks";
import { compact, count, counted, sum } from "../../format.ts";
import { type Paint, TYPE_ORDER, TYPE_PAINTS } from "../shared/palette.ts";
import { colorOf } from "../shared/swatch.tsx";
import { type Held, nameOf } from "./window-at.ts";

interface Cell {
  name: string;
  tokens: number;
  paint?: Paint;
  held?: Held;
  children?: Cell[];
}

/** The usual size in pixels. Cells are placed in percent of it. */
const [WIDTH, HEIGHT] = [400, 176];
/** Items below this share of the window would be specks, so each type pools them. */
const SMALLEST_SHARE = 1 / 500;

function cellsOf(window: readonly Held[]): Cell[] {
  const smallest = sum(window.map((held) => held.tokens)) * SMALLEST_SHARE;
  return TYPE_ORDER.map((type) => {
    const paint = TYPE_PAINTS[type];
    const own = window.filter((held) => held.item.type === type);
    const small = own.filter((held) => held.tokens < smallest);
    const children: Cell[] = own
      .filter((held) => held.tokens >= smallest)
      .map((held) => ({ name: nameOf(held), tokens: held.tokens, paint, held }));
    children.push({ name: counted(small.length, "item"), tokens: sum(small.map((held) => held.tokens)), paint });
    return { name: paint.name, tokens: 0, children };
  });
}

function layOut(window: readonly Held[]) {
  const root = hierarchy<Cell>({ name: "", tokens: 0, children: cellsOf(window) })
    .sum((cell) => cell.tokens)
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  return treemap<Cell>()
    .size([WIDTH, HEIGHT])(root)
    .leaves()
    .filter((leaf) => leaf.value);
}

const share = (part: number, whole: number): string => `${(part / whole) * 100}%`;

/** Each item's area is its tokens. For the pointer only: the list beneath offers the same to the keyboard. */
export function Treemap({ window, onOpen }: { window: readonly Held[]; onOpen(held: Held): void }) {
  const leaves = useMemo(() => layOut(window), [window]);
  return (
    <div class="treemap" aria-hidden="true">
      {leaves.map(({ data: { name, tokens, paint, held }, x0, x1, y0, y1 }) => (
        <button
          key={held?.index ?? paint?.name}
          type="button"
          tabIndex={-1}
          disabled={!held}
          data-texture={paint?.texture}
          data-evicted={Boolean(held?.step)}
          title={`${name}\n${paint?.name}, ${count(tokens)} tokens`}
          onClick={() => held && onOpen(held)}
          style={{
            left: share(x0, WIDTH),
            top: share(y0, HEIGHT),
            width: share(x1 - x0, WIDTH),
            height: share(y1 - y0, HEIGHT),
            "--paint": paint && colorOf(paint),
          }}
        >
          {x1 - x0 > 46 && y1 - y0 > 30 && (
            <>
              <span>{held?.item.type === "tool-file-read" ? name.split(/[/ ]/).at(-1) : name}</span>
              <span>{compact(tokens)}</span>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
