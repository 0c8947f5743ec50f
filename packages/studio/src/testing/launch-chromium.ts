import { type Browser, chromium } from "playwright-core";
import { findChromium } from "./find-chromium.ts";

/** Chromium, with all that would call out by itself turned off. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text", "--font-render-hinting=none", "--no-pings"],
  });
}
