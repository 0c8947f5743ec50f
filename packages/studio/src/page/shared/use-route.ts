import { useEffect, useRef, useState } from "preact/hooks";

export interface Route {
  session?: string;
  /** Absent while the page follows the latest call. */
  call?: number;
}

export const hrefOf = ({ session, call }: Route): string =>
  `#/${session ?? ""}${call === undefined ? "" : `/${call + 1}`}`;

function currentRoute(): Route {
  const [, session, call] = /^#\/([\w-]+)(?:\/([1-9]\d*))?$/.exec(location.hash) ?? [];
  return { session, call: call ? Number(call) - 1 : undefined };
}

/** The route lives in the URL's fragment, so a call can be bookmarked and Back works. */
export function useRoute(): [Route, (route: Route) => void] {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  function replace(next: Route) {
    setRoute(next);
    try {
      history.replaceState(null, "", hrefOf(next));
    } catch {
      // Browsers refuse this while an arrow key is held down. The address catches up on the next move.
    }
  }
  return [route, replace];
}

/** A ref for a view's heading. Focus moves there when the view opens, as it would on a page load. */
export function usePageTitle(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · ContextClaw Studio`;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
