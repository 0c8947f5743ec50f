export interface TileProps {
  label: string;
  value: string;
  note: string;
  /** A gain or a loss, which colours the value. */
  change?: number;
}

export const toneOf = (change = 0): string | undefined => (change > 0 ? "gain" : change < 0 ? "loss" : undefined);

export function Tile({ label, value, note, change }: TileProps) {
  return (
    <div class="tile">
      <dt>{label}</dt>
      <dd class="tile-value" data-tone={toneOf(change)}>
        {value}
      </dd>
      <dd class="tile-note">{note}</dd>
    </div>
  );
}
