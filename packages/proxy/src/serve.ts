import { isUtf8 } from "node:buffer";
import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { finished } from "node:stream/promises";
import { ContextClawError, messageOf } from "@contextclaw/core";
import { type Endpoint, endpointFor, type Json, type Protocol, parseObject } from "@contextclaw/wire";
import { assertFewBrackets, decodeBody, OVER_LIMIT, readableEncodings, readBody } from "./http/body.ts";
import { forward, type Outgoing, refuseUpgrade, sendError, tunnel, WebSocketOnly } from "./http/forward.ts";
import { endToEnd, isSubscription, keysIn, refusalOf, withBeta, without } from "./http/headers.ts";
import { connectUpstream, type Upstream } from "./http/upstream.ts";
import { meterReply, type Reply } from "./meter-reply.ts";

export interface ModelCall extends Endpoint {
  /** Without the query. */
  path: string;
  headers: IncomingHttpHeaders;
  /** The body, decompressed. */
  text: string;
  /** Hides the request's keys in a text. */
  mask(text: string): string;
  onSubscription: boolean;
  /** The first word of its User-Agent, such as "claude-cli". */
  client?: string;
  /** Sends another body with this request's headers. Resolves to undefined if the upstream refused it or never answered. */
  sendAgain(sent: { text: string; beta?: string }): Promise<Reply | undefined>;
}

export interface Prepared {
  /** The body to send, if it is another. */
  text?: string;
  /** One of Anthropic's betas that `text` needs. */
  beta?: string;
  /** Where `text` asks for more than the client did: the body without that, to be sent if the upstream refuses it. */
  plainText?(): string;
  /** The upstream took the plain body after refusing the other. */
  onOnlyPlain?(): void;
  /** Called once: with the reply, or without if the upstream refused the request or never answered. */
  onReply?(reply: Reply | undefined): void;
}

export interface Route {
  /** It is served under `/NAME`. The route without a name takes all other paths. */
  name?: string;
  /** It takes only the requests of a subscription's login, and stands before the route of its name that takes the rest. */
  forSubscription?: boolean;
  upstream: URL;
  /** If it rejects, the request goes out as it came. */
  prepare(call: ModelCall): Promise<Prepared>;
  /** The paths that the proxy answers itself, with JSON. */
  answers?: Record<string, (body: Json) => unknown>;
}

export interface ServeOptions {
  routes: Route[];
  /** As a route's, for paths that no route takes. */
  answers?: Route["answers"];
  /** 0 takes a free one. */
  port: number;
  log(line: string): void;
  /** Turns down a WebSocket for model calls, which the engine cannot read. Codex then uses HTTP. */
  httpOnly?: boolean;
  /** A request that may be billed went through with no meter on it. */
  onUnmetered?(reason: string): void;
}

export interface RunningProxy {
  /** `http://127.0.0.1:PORT` */
  url: string;
  /** The listener no longer keeps the process alive. */
  unref(): void;
  /** Lets go of the port at once, and resolves when the requests that are under way have been answered. */
  drain(): Promise<void>;
  /** Breaks off the requests that are under way. */
  close(): Promise<void>;
}

interface Connected extends Route {
  connection: Upstream;
}

/** Takes the route's name off the request's path. */
function routeOf(request: IncomingMessage, routes: Connected[]): Connected | undefined {
  const [, first, rest = ""] = /^\/([^/?]+)\/?(.*)$/s.exec(request.url ?? "") ?? [];
  const open = routes.filter(({ forSubscription }) => !forSubscription || isSubscription(request));
  const named = first === undefined ? undefined : open.find(({ name }) => name === first);
  if (named) request.url = `/${rest}`;
  return named ?? open.find(({ name }) => !name);
}

/** Without its query, which may hold a key. */
const pathOf = (request: IncomingMessage): string => (request.url ?? "").replace(/\?.*/s, "");

function maskFor(request: IncomingMessage): ModelCall["mask"] {
  const keys = keysIn(request);
  return (text) => keys.reduce((masked, key) => masked.replaceAll(key, "[key withheld]"), text);
}

function sendAgain(request: IncomingMessage, protocol: Protocol, upstream: Upstream): ModelCall["sendAgain"] {
  return (body) =>
    new Promise((resolve) => {
      const { rawHeaders, bytes } = outgoingFor(request, { ...body, bytes: Buffer.alloc(0), onReply: resolve });
      const sent = upstream.request("POST", request.url ?? "/", rawHeaders).on("error", () => resolve(undefined));
      sent.end(bytes).on("response", (incoming) => {
        if (incoming.statusCode !== 200) return void incoming.resume().on("close", () => resolve(undefined));
        const tap = meterReply(protocol, incoming, resolve);
        incoming.on("data", tap.write).on("error", tap.end).on("close", tap.end);
      });
    });
}

async function prepareBody(request: IncomingMessage, endpoint: Endpoint, route: Connected, options: ServeOptions) {
  const { bytes, whole } = await readBody(request);
  const mask = maskFor(request);
  try {
    if (!whole) throw new Error(OVER_LIMIT);
    const decoded = await decodeBody(bytes, request.headers["content-encoding"]);
    if (!isUtf8(decoded)) throw new Error("its body is not UTF-8");
    assertFewBrackets(decoded);
    const { headers } = request;
    const prepared = await route.prepare({
      ...endpoint,
      path: pathOf(request),
      headers,
      text: decoded.toString(),
      mask,
      onSubscription: isSubscription(request),
      client: /^[\w-]{1,40}/.exec(request.headers["user-agent"] ?? "")?.[0],
      sendAgain: sendAgain(request, endpoint.protocol, route.connection),
    });
    return { bytes, ...prepared };
  } catch (error) {
    options.log(mask(`POST ${pathOf(request)} was sent as it came: ${messageOf(error)}`));
    if (endpoint.purpose !== "count") options.onUnmetered?.(mask(messageOf(error)));
    return { bytes };
  }
}

function outgoingFor(request: IncomingMessage, { bytes, text, beta, onReply }: Prepared & { bytes: Buffer }): Outgoing {
  let rawHeaders = beta ? withBeta(endToEnd(request), beta) : endToEnd(request);
  const accepted = request.headers["accept-encoding"];
  if (onReply && accepted && readableEncodings(accepted) !== accepted) {
    rawHeaders = [...without(rawHeaders, ["accept-encoding"]), "Accept-Encoding", readableEncodings(accepted)];
  }
  if (text === undefined) return { rawHeaders, bytes };
  const edited = Buffer.from(text);
  const kept = without(rawHeaders, ["content-length", "content-encoding", "transfer-encoding"]);
  return { rawHeaders: [...kept, "Content-Length", String(edited.length)], bytes: edited };
}

async function handle(request: IncomingMessage, response: ServerResponse, routes: Connected[], options: ServeOptions) {
  const say = (what: string) => options.log(maskFor(request)(`${request.method} ${pathOf(request)}: ${what}`));
  const refusal = refusalOf(request);
  if (refusal) {
    options.log(`Refused a request: ${refusal}`);
    return sendError(response, 403, refusal);
  }
  const route = routeOf(request, routes);
  const answer = (route ?? options).answers?.[pathOf(request)];
  if (answer) {
    const answered = await answer(parseObject((await readBody(request)).bytes.toString()) ?? {});
    return void response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answered));
  }
  if (!route)
    return sendError(response, 404, `the path must start with ${routes.map(({ name }) => `/${name}`).join(" or ")}`);
  const upstream = route.connection;
  const endpoint = endpointFor(request.method, pathOf(request));
  if (!endpoint) {
    const failure = await forward(upstream, request, response, { rawHeaders: endToEnd(request) });
    return failure && say(failure);
  }
  const prepared: Prepared & { bytes: Buffer } = await prepareBody(request, endpoint, route, options);
  let metered = false;
  const tap = (incoming: IncomingMessage) => {
    const { statusCode = 0 } = incoming;
    if (statusCode >= 300) say(`the upstream answered ${statusCode}`);
    if (statusCode >= 300 || !prepared.onReply) return undefined;
    metered = true;
    return meterReply(endpoint.protocol, incoming, (reply, problem) => {
      if (problem) say(`the reply could not be metered: ${problem}`);
      try {
        prepared.onReply?.(reply);
      } catch (error) {
        say(`the reply could not be recorded: ${messageOf(error)}`);
      }
    });
  };
  const { plainText } = prepared;
  const instead =
    plainText &&
    (() => ({
      ...outgoingFor(request, { ...prepared, text: plainText(), beta: undefined }),
      tap(incoming: IncomingMessage) {
        if (incoming.statusCode === 200) prepared.onOnlyPlain?.();
        return tap(incoming);
      },
    }));
  const failure = await forward(upstream, request, response, { ...outgoingFor(request, prepared), tap, instead });
  if (failure) say(failure);
  if (!metered) prepared.onReply?.(undefined);
}

async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  } catch (cause) {
    const inUse = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new Error(`Cannot listen on port ${port}: ${inUse ? "it is in use" : messageOf(cause)}.`, { cause });
  }
}

/** The HTTP side of the proxy: it listens on loopback, and hands each model call to `prepare`. */
export async function serve(options: ServeOptions): Promise<RunningProxy> {
  const routes = options.routes.map((route) => ({ ...route, connection: connectUpstream(route.upstream) }));
  const underWay = new Set<Promise<unknown>>();
  const tunnels = new Set<Duplex>();
  // A client that is idle between calls must not find its connection closed under the next one.
  const server = createServer({ keepAliveTimeout: 600_000, IncomingMessage: WebSocketOnly }, (request, response) => {
    const handled = handle(request, response, routes, options)
      .then(() => finished(response))
      .catch(() => response.destroy())
      .finally(() => underWay.delete(handled));
    underWay.add(handled);
  });
  server.on("upgrade", (request, socket, early) => {
    tunnels.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => tunnels.delete(socket));
    if (refusalOf(request)) return refuseUpgrade(socket, "403 Forbidden");
    const route = routeOf(request, routes);
    if (!route) return refuseUpgrade(socket, "404 Not Found");
    if (options.httpOnly && endpointFor("POST", pathOf(request))) return refuseUpgrade(socket, "426 Upgrade Required");
    options.log("A WebSocket passes through unread: nothing on it is evicted or metered");
    options.onUnmetered?.("it used a WebSocket");
    tunnel(route.connection, request, socket, early);
  });
  const url = await listen(server, options.port);
  const drain = async () => {
    server.close();
    while (underWay.size > 0) await Promise.all(underWay);
  };
  const close = async () => {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    for (const socket of tunnels) socket.destroy();
    await Promise.all([closed, ...underWay]);
    for (const { connection } of routes) connection.close();
  };
  const { port } = new URL(url);
  if (routes.some(({ upstream }) => ["127.0.0.1", "localhost"].includes(upstream.hostname) && upstream.port === port)) {
    await close();
    throw new ContextClawError("INVALID_SETTING", `The upstream is the proxy's own port, ${port}.`);
  }
  return { url, drain, close, unref: () => void server.on("connection", (socket) => socket.unref()).unref() };
}
