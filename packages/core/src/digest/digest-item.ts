/** What stays of an item in its stub: the digest that its rule asks for, and what no digest may leave out. */
import type { Item } from "../history/item.ts";
import type { Slot } from "../history/scan.ts";
import type { DigestKind } from "../settings/settings.ts";
import { clip } from "../text.ts";
import { partsOf } from "../tools/describe-call.ts";
import { runsIn } from "../tools/envelope.ts";
import { commandsOf, filesShown } from "../tools/files.ts";
import { contentOf, textsIn, valuesIn } from "../tools/unwrap-result.ts";
import { digest, digestChars, plainText } from "./digest.ts";
import { complaintsOf, failureLines } from "./failures.ts";

const FAILURE_CHARS = 160;
/** In a script's result, a shorter text is a field and not a file. */
const LEAST_FILE_CHARS = 300;

const known = new WeakMap<Slot, string[]>();

function findReported({ slot, what, call, role }: Item): string[] {
  if (role !== "toolResult" || slot.kind !== "text" || slot.isStub) return [];
  const programs = (call ? partsOf(call) : [])
    .flatMap((part) => commandsOf(part) ?? [])
    .map(({ argv }) => argv[0] ?? "");
  const isReport = what.mayReportFailure || (what.failed && programs.length === 0);
  if (!isReport && programs.length === 0) return [];
  const content = contentOf(slot.text);
  const runs = runsIn(content);
  const output = plainText((runs.length > 0 ? runs.map(({ output }) => output) : textsIn(content)).join("\n"));
  return isReport ? failureLines(output) : complaintsOf(programs, output);
}

/** The lines of a run's output or of a log that report a failure, whatever the exit code was. */
export function failuresReported(item: Item): string[] {
  const lines = known.get(item.slot) ?? findReported(item);
  known.set(item.slot, lines);
  return lines;
}

/** Whether a result leaves open how its call ended. A script can keep its command's exit code to itself. */
export const hidesOutcome = ({ call, what }: Item): boolean =>
  what.unfinished === true ||
  (call?.script !== undefined && what.exitCode === undefined && partsOf(call).some(({ command }) => command));

/** A script that made several calls gets a digest for each run and each file, under the name that it gave them. */
function digestParts({ slot, call }: Item, chars: number): string | undefined {
  if (!call?.parts) return undefined;
  const content = contentOf(slot.text);
  const runs = runsIn(content);
  const isFile = (value: unknown): value is string =>
    typeof value === "string" && value.length >= LEAST_FILE_CHARS && !runs.some(({ output }) => output.includes(value));
  const files = [...valuesIn(content)].flatMap(({ key, value }) => (isFile(value) ? { key, text: value } : []));
  if (runs.length + files.length < 2) return undefined;
  const share = Math.floor((chars * 1.5) / (runs.length + files.length));
  const kind = filesShown(call).length > 0 ? "outline" : "verdict";
  const named = (name: string, text: string) => `${clip(name, 40)}${name && ": "}${text.replace(/^…\n/, "")}`;
  return [
    ...runs.map(({ key, exitCode, output }) =>
      named(`${key} exit ${exitCode ?? "unknown"}`.trim(), digest("verdict", output, share)),
    ),
    ...files.map(({ key, text }) => named(key, digest(kind, text, share))),
  ]
    .slice(0, 8)
    .join("\n");
}

export function digestItem(item: Item, kind: DigestKind): string {
  if (kind === "none") return "";
  const { slot, what } = item;
  const failures = failuresReported(item);
  const chars = digestChars(slot.tokens, what.failed || failures.length > 0);
  const byParts =
    chars > 0 && (kind === "verdict" || kind === "outline" || kind === "error") && digestParts(item, chars);
  const kept = byParts || digest(kind, slot.text, chars, what.path);
  const [first] = failures;
  const isShown = failures.some((line) => kept.includes(clip(line, 40).replace(/…$/, "")));
  return first === undefined || isShown ? kept : [clip(first, FAILURE_CHARS), kept].filter(Boolean).join("\n");
}
