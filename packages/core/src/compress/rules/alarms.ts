import { anyOf, startsWithAny } from "../../text.ts";

/** Broad on purpose: a false alarm costs one line, a missed one hides what the command was run for. */
const WORDS = anyOf(
  [
    /error(?:s|ed)?\b|warning|exceptions?\b/,
    /\b(?:fail(?:s|ed|ing|ures?)?|warn|err|fatal|panic(?:ked)?|crit(?:ical)?|severe|emerg|alert|traceback)\b/,
    /\b(?:crash(?:ed)?|abort(?:ed|ing)?|killed|denied|refused|forbidden|unauthori[sz]ed|deprecated|conflict)\b/,
    /\b(?:cannot|can't|could not|couldn't|unable to|not found|no such|timed out|out of memory|no space left)\b/,
    /\b(?:segmentation fault|segfault|core dumped|data race|undefined reference|caused by|truncated)\b|vulnerabilit/,
    /\b(?:errno|invalid|panicking(?!::|\.rs)|deprecation(?=:)|unhandled|uncaught|unhealthy|terminated|overflowed|non-zero)\b/,
    /\b(?:not permitted|read-only file system|undefined symbol|unbound variable|timeout (?:after|exceeded|waiting))/,
    /\bexit(?:ed)?(?: with)?(?: code| status)?[ :=(]{1,3}[1-9]/,
  ],
  "i",
);

const SIGNS = anyOf([
  /[✕✖✗✘❌⚠]|\bE(?:NO[A-Z]{3,7}|CONN[A-Z]{4,7}|ACCES|PERM|PIPE|ADDRINUSE|TIMEDOUT|RESOLVE|EXIST|RR_[A-Z])/,
  // Inside a name: BUILD_FAILED, OOMKilled, ErrImagePull. And levels cut to three or four letters.
  /FAIL|ERRO|Failed|Killed|BackOff|Rejection|KeyboardInterrupt|\b(?:Err[A-Z]|Assertion |FATA\b|FTL\b|WRN\b)/,
  /: \*\*\* |HTTP\/[\d.]{1,3} [45]\d\d\b/,
  /\[(?:remote )?rejected\]|" [45]\d\d |status"?[=:] ?[45]\d\d\b|"level": ?[456]0\b/,
]);

const OPENINGS = startsWithAny(
  /\s*(?:not ok|×) /,
  /[EW]: |E {3}|[EWF]\d{4} \d/,
  // A compiler's diagnostic, which need not call itself an error.
  /\s*[^\s:]{1,200}\.[a-z]{1,5}:\d+:\d+: /,
);

/** "0 failed" and "Errors: 0" report the opposite. */
const NONE =
  /(?<![\w.:=]|(?:[:=]|[a-z]) )0 (?:fail|error|warning|vulnerabilit)\w*|(?:found|with) 0 \w+|\b(?:failures|errors|warnings)[:=] ?0(?![\w.])|^[#ℹ] fail 0$/gi;

/** Whether a line reports a failure, an error or a warning. */
export function isAlarm(line: string): boolean {
  if (WORDS.test(line) && WORDS.test(line.replace(NONE, ""))) return true;
  return SIGNS.test(line) || OPENINGS.test(line);
}
