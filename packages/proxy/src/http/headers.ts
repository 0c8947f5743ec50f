import type { IncomingMessage } from "node:http";

const HOP_BY_HOP = ["connection", "keep-alive", "proxy-authorization", "proxy-connection", "te", "trailer", "upgrade"];
const KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key"];
const KEY_PARAMETERS = ["key", "access_token"];
/** Anything shorter is a placeholder for a local model, and may well occur in ordinary text. */
const SHORTEST_KEY = 16;

/** Raw headers, in their order and spelling, without those named. */
export function without(rawHeaders: string[], names: string[]): string[] {
  return rawHeaders.filter((_, at) => !names.includes(rawHeaders[at - (at % 2)]?.toLowerCase() ?? ""));
}

/** The headers that are meant for the far end, and not for this connection. */
export function endToEnd(message: IncomingMessage): string[] {
  const named = (message.headers.connection ?? "").toLowerCase().split(/\s*,\s*/);
  const framing = (name: string) => name === "content-length" || name === "transfer-encoding";
  return without(message.rawHeaders, [...HOP_BY_HOP, ...named.filter((name) => !framing(name)), "host", "expect"]);
}

/** The request's credentials, so that they can be kept out of all that is written. */
export function keysIn({ headers, url = "" }: IncomingMessage): string[] {
  const query = new URLSearchParams(/\?.*/s.exec(url)?.[0]);
  return [
    ...KEY_HEADERS.flatMap((name) => headers[name] ?? []),
    ...KEY_PARAMETERS.flatMap((name) => query.getAll(name)),
  ]
    .map((value) => value.replace(/^\w+\s+/, ""))
    .filter((key) => key.length >= SHORTEST_KEY);
}

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * Why a request is not served, if it is not. Any web page can make a browser call a loopback port, directly or under
 * a name of its own that it points there, and a local upstream needs no key.
 */
export function refusalOf({ headers, url }: IncomingMessage): string | undefined {
  if (!url?.startsWith("/")) return "this is not a forward proxy: set it as the client's base URL";
  if (!LOOPBACK_HOST.test(headers.host ?? "")) return "the Host header must be 127.0.0.1 or localhost";
  if (headers.origin !== undefined || headers["sec-fetch-site"] !== undefined) return "web pages are not served";
  return undefined;
}

/** A login to Claude, ChatGPT or Google, whose use counts against a plan's limits and is not billed by the token. */
export const isSubscription = (request: IncomingMessage): boolean =>
  "chatgpt-account-id" in request.headers ||
  /\boauth-/.test(String(request.headers["anthropic-beta"])) ||
  /\/v1internal:/.test(request.url ?? "") ||
  keysIn(request).some((key) => key.startsWith("sk-ant-oat"));

/** The headers with one more of Anthropic's betas. */
export function withBeta(rawHeaders: string[], beta: string): string[] {
  const given = rawHeaders.filter((_, at) => at % 2 === 1 && rawHeaders[at - 1]?.toLowerCase() === "anthropic-beta");
  const betas = new Set([...given.flatMap((value) => value.split(/\s*,\s*/)), beta]);
  return [...without(rawHeaders, ["anthropic-beta"]), "anthropic-beta", [...betas].join(",")];
}
