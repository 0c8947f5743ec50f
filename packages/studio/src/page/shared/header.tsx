import { moment } from "../../format.ts";
import { Icon } from "./icon.tsx";
import type { Theme } from "./use-theme.ts";

export interface HeaderProps {
  inSession: boolean;
  frozenAt?: number;
  failing: boolean;
  theme: Theme;
  onTheme(theme: Theme): void;
}

export function Header({ inSession, frozenAt, failing, theme, onTheme }: HeaderProps) {
  const other = theme === "dark" ? "light" : "dark";
  const state = frozenAt !== undefined ? "report" : failing ? "offline" : "live";
  return (
    <header class="top">
      <span class="brand">
        <svg viewBox="0 0 28 28" aria-hidden="true">
          <rect width="28" height="28" rx="7" />
          <path d="M11 7 7 21M16 10l-3 11M21 14l-2 7" />
        </svg>
        ContextClaw <span>Studio</span>
      </span>
      {inSession && (
        <a class="button" href="#/">
          <Icon name="previous" /> Sessions
        </a>
      )}
      <span class="status" data-state={state} role="status">
        {{ report: `Report of ${moment(frozenAt)}`, offline: "Not updating", live: "Live" }[state]}
      </span>
      <button type="button" class="button square" aria-label={`Use the ${other} theme`} onClick={() => onTheme(other)}>
        <Icon name={theme === "dark" ? "sun" : "moon"} />
      </button>
    </header>
  );
}
