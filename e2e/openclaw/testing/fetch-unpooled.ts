/**
 * A request on a connection of its own. The gateway closes idle connections, and a test that has just read the disk
 * for some seconds without yielding has not seen that yet: its next request would go out on the closed one.
 */
export function fetchUnpooled(url: string, init: RequestInit & { headers?: Record<string, string> } = {}) {
  return fetch(url, { ...init, headers: { ...init.headers, connection: "close" } });
}
