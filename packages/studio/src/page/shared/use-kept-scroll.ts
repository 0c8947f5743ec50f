import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { inAddress, noteInAddress, type Setting } from "./address.ts";

const USER_ACTS = ["wheel", "pointerdown", "keydown"];

/** Keeps how far `box`, or else the page, is scrolled in the address, and returns there when it is shown again. */
export function useKeptScroll(name: Setting, box?: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const scroller = box?.current ?? document.documentElement;
    const wanted = Number(inAddress(name)) || 0;
    const ended = new AbortController();
    const { signal } = ended;
    let returning = true;

    // The content may still be arriving, and too short for that place.
    const growth = new ResizeObserver(goBack);
    function arrive() {
      returning = false;
      growth.disconnect();
    }
    function goBack() {
      scroller.scrollTop = wanted;
      if (scroller.scrollTop >= wanted - 1) arrive();
    }
    for (const child of scroller.children) growth.observe(child);
    goBack();
    for (const act of USER_ACTS) addEventListener(act, arrive, { signal, passive: true });

    const note = () => returning || noteInAddress({ [name]: String(Math.round(scroller.scrollTop) || "") });
    (box?.current ?? window).addEventListener("scroll", note, { signal });
    return () => {
      ended.abort();
      growth.disconnect();
    };
  }, []);
}
