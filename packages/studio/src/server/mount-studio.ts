import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { renderPage } from "../render-page.ts";
import { Catalog, type CatalogOptions } from "./catalog.ts";
import { answerData, createTokens, type Handler, readOnly } from "./http.ts";

export interface MountedStudio {
  /** It hands out a token for the data, so the host must authenticate each request for it. */
  page: Handler;
  /** For all paths below `dataPath`. It needs that token. */
  data: Handler;
}

const TOKEN_LIFETIME_MS = 60 * 60_000;

/** Tells one browser from another, and opens nothing. When the frame reloads itself, that counts as cross-site. */
const VIEWER_COOKIE = /\bcontextclaw-viewer=([\da-f-]{36})/;

/** A sandboxed frame has the origin "null". Any site's can, but none of them has a token. */
const FOR_THE_FRAME = { "access-control-allow-origin": "null", "access-control-allow-credentials": "true" };

/**
 * Studio for a sandboxed frame in a host's own UI. A browser may send the host's cookie when it loads the frame, and
 * still withhold it from the frame's own requests as third-party. So the page carries a token for those.
 */
export function mountStudio(dataPath: string, options: CatalogOptions): MountedStudio {
  const catalog = new Catalog(options);
  const tokens = createTokens(TOKEN_LIFETIME_MS);
  // The host makes a new frame on each reload, with no storage and no fragment. So each viewer's last one is kept here.
  const places = new LRUCache<string, string>({ max: 100 });
  return {
    page: readOnly({ "content-security-policy": "frame-ancestors 'self'" }, async ({ cookies }) => {
      const id = VIEWER_COOKIE.exec(cookies)?.[1] ?? randomUUID();
      const viewer = { id, place: places.get(id) };
      const body = await renderPage({ mode: "live", api: dataPath, token: tokens.issue(), viewer });
      return {
        status: 200,
        body,
        type: "text/html",
        cookie: `contextclaw-viewer=${id}; HttpOnly; SameSite=None; Secure`,
      };
    }),
    data: readOnly(FOR_THE_FRAME, async ({ path, query }) => {
      if (!tokens.accepts(query)) return { status: 401, body: "Open Studio from the Control UI." };
      const [viewer, place] = [query.get("viewer"), query.get("place")];
      if (viewer && place) places.set(viewer, place);
      return answerData(catalog, path.slice(dataPath.length), query);
    }),
  };
}
