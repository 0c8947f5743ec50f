import type { SessionView } from "../../contract.ts";
import { compact, money } from "../../format.ts";
import { BUCKET_ORDER, BUCKET_PAINTS, type Paint, SIDE_PAINTS, TYPE_ORDER, TYPE_PAINTS } from "../shared/palette.ts";

export interface Layer {
  paint: Paint;
  values: number[];
}

/** What a chart shows, with one value per call. Layers go from the bottom up, and none is all zeros. */
export interface Stack {
  title: string;
  layers: Layer[];
  /** The total, had the engine done otherwise. */
  line?: { name: string; values: number[] };
  shape: "area" | "bars";
  format(value: number): string;
}

const present = (layers: Layer[]): Layer[] => layers.filter((layer) => layer.values.some((value) => value > 0));

export function contextStack({ series, engine }: SessionView): Stack {
  const layers = TYPE_ORDER.map((type) => ({
    paint: TYPE_PAINTS[type],
    values: series.map((call) => call.byType[type] ?? 0),
  }));
  const line = { name: "Without the engine", values: series.map((call) => call.withoutEngine ?? call.context) };
  return {
    title: "Context by type",
    layers: present(layers),
    line: engine === "active" ? line : undefined,
    shape: "area",
    format: compact,
  };
}

/** Falls back to tokens where the model has no known price. */
export function costStack({ series, cost }: SessionView): Stack {
  const priced = Boolean(cost);
  const layers = BUCKET_ORDER.map((bucket) => ({
    paint: BUCKET_PAINTS[bucket],
    values: series.map((call) => (priced ? call.cost : call.tokens)?.[bucket] ?? 0),
  }));
  const sides = (["keepAlives", "otherCalls"] as const).map((kind) => ({
    paint: SIDE_PAINTS[kind],
    values: series.map((call) => call[kind]?.[priced ? "cost" : "tokens"] ?? 0),
  }));
  const title = priced ? "Cost per call" : "Tokens per call";
  return { title, layers: present([...layers, ...sides]), shape: "bars", format: priced ? money : compact };
}

/** The top edge of each layer, from the highest down: the order in which they are painted over each other. */
export function edgesOf(layers: readonly Layer[]): number[][] {
  const edges: number[][] = [];
  for (const { values } of layers) edges.unshift(values.map((value, call) => value + (edges[0]?.[call] ?? 0)));
  return edges;
}
