export const isRedisUrl = (text: string): boolean => /^rediss?:\/\//.test(text) && URL.canParse(text);

/** What all of the store's keys start with, so that several stores can share a database. */
export const prefixOf = (url: URL): string => `${url.searchParams.get("prefix") || "contextclaw"}:`;

/** The URL without its credentials. */
export function locationOf(url: URL): string {
  const prefix = url.searchParams.get("prefix");
  return `${url.protocol}//${url.host}${url.pathname}${prefix ? `?prefix=${prefix}` : ""}`;
}
