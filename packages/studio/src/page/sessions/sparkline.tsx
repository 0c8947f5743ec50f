const [WIDTH, HEIGHT] = [120, 28];

export function Sparkline({ values }: { values: number[] }) {
  if (values.length < 2) return null;
  const peak = Math.max(1, ...values);
  const line = values
    .map((value, index) => `${(index / (values.length - 1)) * WIDTH},${HEIGHT - 1 - (value / peak) * (HEIGHT - 2)}`)
    .join(" ");
  return (
    <svg class="sparkline" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
      <polyline points={line} />
    </svg>
  );
}
