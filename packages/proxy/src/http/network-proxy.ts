import { ContextClawError } from "@contextclaw/core";
import { getProxyForUrl } from "proxy-from-env";

const LOOPBACK = /^(127(\.\d+){3}|(.+\.)?localhost|\[::1\]|0\.0\.0\.0)$/;

/** The proxy that `HTTPS_PROXY` or `HTTP_PROXY` puts before an upstream, unless `NO_PROXY` excepts it. */
export function networkProxyFor(upstream: URL): URL | undefined {
  const name = `${upstream.protocol.slice(0, -1)}_proxy`;
  const given = process.env[name] || process.env[name.toUpperCase()];
  // The library only judges NO_PROXY: it would take a bare `host:port` for a TLS proxy, where curl takes a plain one.
  if (!given || LOOPBACK.test(upstream.hostname) || !getProxyForUrl(upstream.href)) return undefined;
  const address = given.includes("://") ? given : `http://${given}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value may hold a password, so it is not quoted.
  throw new ContextClawError(
    "INVALID_SETTING",
    `${name.toUpperCase()} must be an http:// or https:// URL. To go without it, add ${upstream.hostname} to NO_PROXY.`,
  );
}
