import { useLayoutEffect, useState } from "preact/hooks";

export type Theme = "light" | "dark";

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (SYSTEM_DARK.matches ? "dark" : "light");

/** The system's theme, until the user or the Control UI around the page picks one. */
export function useTheme(): [Theme, (theme: Theme) => void] {
  const [theme, setTheme] = useState(systemTheme);
  document.documentElement.dataset.theme = theme;
  useLayoutEffect(() => {
    const followSystem = () => setTheme(systemTheme());
    const followHost = ({ source, data }: MessageEvent<{ type?: unknown; mode?: unknown } | null>) => {
      if (source !== parent || data?.type !== "openclaw:widget-theme") return;
      if (data.mode === "light" || data.mode === "dark") setTheme(data.mode);
    };
    SYSTEM_DARK.addEventListener("change", followSystem);
    addEventListener("message", followHost);
    return () => {
      SYSTEM_DARK.removeEventListener("change", followSystem);
      removeEventListener("message", followHost);
    };
  }, []);
  return [theme, setTheme];
}
