import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { ContextClawError } from "@contextclaw/core";
import { findSources } from "@contextclaw/insight";
import { renderPage } from "../render-page.ts";
import { Catalog } from "./catalog.ts";
import { answerData, createTokens, readOnly } from "./http.ts";
import type { ReaderOptions } from "./reader.ts";

export interface StudioOptions extends ReaderOptions {
  /** Files and folders. None means all the transcripts on this machine. */
  paths: readonly string[];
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

const NO_TOKEN = "Studio needs its token. Open the whole address that contextclaw studio printed.";

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const cause = { EADDRINUSE: "is in use", EACCES: "is not open to this user" }[error.code ?? ""];
  if (!cause) return error;
  return new Error(`Port ${port} ${cause}. Pick another with --port, or leave that out to get a free one.`, {
    cause: error,
  });
}

/** Once Studio runs, a missing path is only a warning on the page, since files get rotated. */
function checkPaths(paths: readonly string[]): void {
  if (paths.includes("-")) {
    throw new ContextClawError(
      "INVALID_INPUT",
      "Studio follows files as they grow, so it cannot read stdin. Name a file.",
    );
  }
  if (paths.length > 0) findSources(paths);
}

/** Serves Studio on loopback. Rejects if a named transcript cannot be read. */
export async function startStudio({ port = 0, ...options }: StudioOptions): Promise<Studio> {
  checkPaths(options.paths);
  const catalog = new Catalog(options);
  const tokens = createTokens();
  const token = tokens.issue();
  const server = createServer(
    readOnly({ "content-security-policy": "frame-ancestors 'none'" }, async ({ host, path, query }) => {
      if (!LOOPBACK_HOST.test(host)) return { status: 403, body: "Studio answers only at 127.0.0.1 or localhost." };
      if (!tokens.accepts(query)) return { status: 401, body: NO_TOKEN };
      if (path !== "/") return answerData(catalog, path.replace(/^\/api/, ""), query);
      return { status: 200, body: await renderPage({ mode: "live", api: "/api", token }), type: "text/html" };
    }),
  );
  if (options.paths.length > 0) await catalog.checkNamed();
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw explain(error, port);
  });
  // The newest sessions are read while the browser starts. If that fails, the page will ask again and be told.
  setImmediate(() => catalog.list().catch(() => undefined));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      server.close().closeAllConnections();
      return catalog.close();
    },
  };
}
