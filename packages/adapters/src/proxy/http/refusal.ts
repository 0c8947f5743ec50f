import type { IncomingMessage } from "node:http";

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
