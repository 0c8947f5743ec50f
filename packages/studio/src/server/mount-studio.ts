import { randomBytes } from "node:crypto";
import { Catalog, type CatalogOptions } from "./catalog.ts";
import { createHandler, type Handler } from "./create-handler.ts";

/** Studio as a route of a host's server. The host must authenticate every request that it passes on. */
export function mountStudio(mountedAt: string, options: CatalogOptions): Handler {
  return createHandler({ catalog: new Catalog(options), token: randomBytes(18).toString("base64url"), mountedAt });
}
