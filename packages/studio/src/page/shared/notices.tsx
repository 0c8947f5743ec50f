import type { ComponentChildren } from "preact";

/** Stands in for a view that has nothing to show, and says what to do. */
export function Blank({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="card blank" aria-live="polite">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Banner({ error }: { error?: string }) {
  if (!error) return null;
  return (
    <p class="banner" role="alert">
      <strong>Not updating.</strong> {error}
    </p>
  );
}

export function Warnings({ title, lines, open }: { title: string; lines: string[]; open?: boolean }) {
  if (lines.length === 0) return null;
  return (
    <details class="banner warnings" open={open}>
      <summary>{title}</summary>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
