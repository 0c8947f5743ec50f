import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Catalog, type CatalogOptions } from "./catalog.ts";
import { createHandler, send } from "./create-handler.ts";

export interface StudioOptions extends CatalogOptions {
  /** By default any free one. */
  port?: number;
}

export interface Studio {
  /** With its token. */
  url: string;
  close(): Promise<void>;
}

/** Any port will do, since a tunnel may change it. A name that is not loopback's own is DNS rebinding. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const cause = { EADDRINUSE: "is in use", EACCES: "is not open to this user" }[error.code ?? ""];
  if (!cause) return error;
  return new Error(`Port ${port} ${cause}. Pick another with --port, or leave that out to get a free one.`, {
    cause: error,
  });
}

/** Serves Studio on loopback. Rejects if a named transcript cannot be read. */
export async function startStudio({ port = 0, ...options }: StudioOptions): Promise<Studio> {
  const catalog = new Catalog(options);
  const token = randomBytes(18).toString("base64url");
  const handle = createHandler({ catalog, token });
  const server = createServer((request, response) => {
    if (LOOPBACK_HOST.test(request.headers.host ?? "")) handle(request, response);
    else send(response, 403, "Studio answers only at 127.0.0.1 or localhost.");
  });
  await catalog.checkNamed();
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw explain(error, port);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      server.close().closeAllConnections();
      return catalog.close();
    },
  };
}
