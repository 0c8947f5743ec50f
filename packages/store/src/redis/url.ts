export const isRedisUrl = (text: string): boolean => /^rediss?:\/\//.test(text) && URL.canParse(text);

/** What all of the store's keys start with, so that several stores can share a database. */
export const prefixOf = (url: URL): string => `${url.searchParams.get("prefix") || "contextclaw"}:`;

/** The client takes any other parameter for an option of its own, and some of those end the process. */
const PARAMETERS = ["prefix", "family"];

/** What is wrong with the URL, in words that repeat none of it. */
export function faultIn(url: URL): string | undefined {
  if (`${url.pathname}${url.search}${url.hash}`.includes("@") || /%(?![0-9a-f]{2})/i.test(url.password))
    return "must have the special characters of its password percent-encoded";
  if (!url.hostname) return "has no host";
  if (!/^\/?\d{0,9}$/.test(url.pathname)) return "may have only a database number as its path";
  if ([...url.searchParams.keys()].some((name) => !PARAMETERS.includes(name)))
    return `takes only the parameters ${PARAMETERS.join(" and ")}`;
  return undefined;
}

/** The URL without its credentials. In a faulty one they could be anywhere. */
export function locationOf(url: URL): string {
  if (faultIn(url)) return `${url.protocol}//…`;
  const prefix = url.searchParams.get("prefix");
  return `${url.protocol}//${url.host}${url.pathname}${prefix ? `?prefix=${prefix}` : ""}`;
}
