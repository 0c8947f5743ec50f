import { useEffect, useRef } from "preact/hooks";

/** A ref for a view's heading. Focus moves there when the view opens, as it would on a page load. */
export function usePageTitle(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · ContextClaw Studio`;
  }, [title]);
  useEffect(() => {
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
