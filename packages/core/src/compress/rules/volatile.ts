import { anyOf } from "../../text.ts";

const TIMES = [/\b\d{4}[-/]\d\d[-/]\d\d(?:T|\b)/, /\d\d:\d\d:\d\d(?:[.,]\d{1,9})?/, /^\[ *\d+\.\d+\]/];
const DURATION = /\b\d{1,9}(?:\.\d{1,9})? ?(?:[mµun]?s|secs?|seconds)\b/;
const PATH = /\/[^\s"',)]+/;
const IDS = [
  /\b[0-9a-f]{8}-[0-9a-f-]{27}/,
  /\b(?=[a-f]{0,12}\d)[0-9a-f]{6,64}\b/,
  /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?|\[\d+\]|#\d+/,
  /(?:id|Id|ID)"?[=:] ?"?[\w-]+/,
  /\b(?:id|pid|job|task|req|request|user|worker|thread|session|conn|order|item|batch|trace)[ =_-][a-z]{0,8}\d[\w-]*/,
];
/** An access log's response size, after the status. */
const SIZE = /(?<=" \d{3} )\d+/;

const ANY_TIME = anyOf(TIMES, "g");
const VOLATILE = anyOf([...TIMES, DURATION, PATH, ...IDS, SIZE], "g");

export const withoutTimes = (text: string): string => text.replace(ANY_TIME, "");

/** Other numbers stay: a status, a port or a count makes a line a different one. */
export const withoutTimesIdsAndPaths = (text: string): string => text.replace(VOLATILE, "");
