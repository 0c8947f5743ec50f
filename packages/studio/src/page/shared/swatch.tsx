import type { MarkKind } from "../../contract.ts";
import { MARK_PAINTS, type Paint } from "./palette.ts";

export const colorOf = ({ light, dark }: Paint): string => `light-dark(${light}, ${dark})`;

export function Swatch({ paint }: { paint: Paint }) {
  return <span class="swatch" data-texture={paint.texture} style={{ backgroundColor: colorOf(paint) }} />;
}

export function MarkIcon({ kind }: { kind: MarkKind }) {
  return (
    <svg class="mark-icon" viewBox="0 0 12 12" aria-hidden="true" style={{ fill: colorOf(MARK_PAINTS[kind]) }}>
      <path d={MARK_PAINTS[kind].shape} />
    </svg>
  );
}
