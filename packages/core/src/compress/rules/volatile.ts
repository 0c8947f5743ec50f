/**
 * What may differ between two log entries that say the same. A value counts only where its place or its name shows it
 * to be bookkeeping, since a number alone could as well be an amount, an order, a port or a date.
 */
import { anyOf } from "../../text.ts";

const DATE = /\d{4}[-/]\d\d[-/]\d\d|\d\d\/[A-Z][a-z]{2}\/\d{4}|[A-Z][a-z]{2} [ \d]\d/.source;
const STAMP = `(?:(?:${DATE})[T :])?\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?`;
/** What a logger puts before its stamp: a CI job, a container, a level, or an access log's client. */
const BEFORE_STAMP = /(?:[^\t]{1,99}\t[^\t]{1,99}\t|\S{1,99} +\| |\[?[A-Z]{4,7}[\]:]? +|\S+ \S+ \S+ (?=\[))?\ufeff?\[?/;
/** A container's or a CI system's stamp can come before the program's own. */
const LEADING_STAMP = new RegExp(`^(${BEFORE_STAMP.source})${STAMP}(?:Z \\[?${STAMP})?`);
const OTHER_STAMPS = anyOf([
  new RegExp(`(?<=(?:^|[\\s{,])"?(?:@?timestamp|time|ts)"?[=:] ?"?)(?:${STAMP}|\\d{10,19}(?:\\.\\d+)?)`),
  /^\[ *\d+\.\d+\]/,
]);

/** Without the time at which it was logged. A date or a time in the message stays. */
export const withoutStamp = (line: string): string => line.replace(LEADING_STAMP, "$1").replace(OTHER_STAMPS, "");

const OPAQUE = /[0-9a-f]{8}-[0-9a-f-]{27}|(?=\d{0,63}[a-f])(?=[a-f]{0,63}\d)[0-9a-f]{6,64}/.source;
/** The program's own units of work, as opposed to the orders, users and payments that it works on. */
const WORK = "(?:req|request|trace|span|correlation|job|task|thread|session|conn|connection)";

/** The first group of each is the value's name, which stays. */
const IDS = anyOf(
  [
    new RegExp(`\\b(${WORK}(?:[ _.-]| \\w{1,12}ed )?id"?[=: ] ?"?)[\\w-]{1,64}`),
    new RegExp(`\\b(${WORK}"?[=:_ -] ?"?)(?:${OPAQUE})\\b`),
    new RegExp(`\\b(${WORK}[-_]|(?:req|job|task|pid|tid)(?:"?[=:] ?| #?))\\d{1,12}(?![\\w%]|[.,/]\\d)`),
    // The process of a syslog line, and the port that a client's system picked.
    /([a-z]\[)\d{1,7}(?=\]: )|(\d:)\d{5}(?= - ")/,
  ],
  "gi",
);

/** A logger's tags stand before the message. The same in a sentence may be a commit or a machine. */
const TAG = new RegExp(`^((?:[^a-z[]|\\[[^\\]]{0,80}\\]){0,60}?\\[)(?:${OPAQUE}|worker[-_]\\d{1,6})(?=\\])`);

/** What a request only read, or a scratch file. */
const PASSING_PATH =
  /(?<=\b(?:GET|HEAD) )\/[^\s"]{1,500}|(?<![\w./])\/(?:tmp|proc|var\/(?:tmp|spool|cache))\/[^\s"]{1,500}/g;
/** A segment or a file name that is an id, or a query that only defeats a cache. */
const ID_IN_PATH = new RegExp(`(?<=/)(?:${OPAQUE}|\\d+)(?=$|[/?]|\\.[a-z])|(?<=[?&](?:v|t|ts|_)=)\\d+`, "g");
const REQUEST = /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) \//;
/** Under a second. A longer one is news, and so is one that is a setting: `retry in 50ms`. */
const ELAPSED =
  /(?<=(?:\btook|(?<!(?:retry|retrying|again|expires) )\bin|\b(?:duration|elapsed)"?[=:]| [1-5]\d\d(?: OK)? ) ?"?)\d{1,3}(?:\.\d{1,9})? ?[mµun]s\b/;

const keepName = (_match: string, ...groups: unknown[]): string => `${groups.find((group) => group !== undefined)}*`;

/** What a log line says, without what tells one routine request or job from the next. */
export function withoutBookkeeping(line: string): string {
  const message = withoutStamp(line);
  const rest = message
    .replace(TAG, "$1*")
    .replace(IDS, keepName)
    .replace(PASSING_PATH, (path) => path.replace(ID_IN_PATH, "*"));
  // Where an entry names no request or job, its duration is what it was written for.
  return rest !== message || REQUEST.test(rest) ? rest.replace(ELAPSED, "*") : rest;
}
