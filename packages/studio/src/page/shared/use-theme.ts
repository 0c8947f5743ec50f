import { useLayoutEffect, useState } from "preact/hooks";
import { changeAddress, useAddress } from "./address.ts";

export type Theme = "light" | "dark";

const STORED_AS = "contextclaw-theme";
const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (SYSTEM_DARK.matches ? "dark" : "light");
const asTheme = (value: unknown): Theme | undefined => (value === "light" || value === "dark" ? value : undefined);

/** A sandboxed frame is refused storage. There the address alone keeps the theme. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The theme of the system, or of the Control UI around the page. */
function useSurroundingTheme(): Theme {
  const [theme, setTheme] = useState(systemTheme);
  useLayoutEffect(() => {
    const followSystem = () => setTheme(systemTheme());
    const followHost = ({ source, data }: MessageEvent<{ type?: unknown; mode?: unknown } | null>) => {
      if (source === parent && data?.type === "openclaw:widget-theme") setTheme((old) => asTheme(data.mode) ?? old);
    };
    SYSTEM_DARK.addEventListener("change", followSystem);
    addEventListener("message", followHost);
    return () => {
      SYSTEM_DARK.removeEventListener("change", followSystem);
      removeEventListener("message", followHost);
    };
  }, []);
  return theme;
}

/** The user's pick, or else the surrounding theme. Picking that one again goes back to following it. */
export function useTheme(): [Theme, (theme: Theme) => void] {
  const surrounding = useSurroundingTheme();
  const addressed = useAddress("theme");
  const [stored, setStored] = useState(() => withStorage((storage) => storage.getItem(STORED_AS)));
  const theme = asTheme(stored) ?? asTheme(addressed) ?? surrounding;
  document.documentElement.dataset.theme = theme;
  function pick(next: Theme) {
    const picked = next === surrounding ? "" : next;
    withStorage((storage) => storage.setItem(STORED_AS, picked));
    setStored(picked);
    changeAddress({ theme: picked });
  }
  return [theme, pick];
}
