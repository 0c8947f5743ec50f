/** What a fold's index has to say of its steps. Each fact has a key, and a newer fact replaces one with the same key. */
import { bodyOf } from "../digest/digest.ts";
import { failuresReported, hidesOutcome } from "../digest/digest-item.ts";
import { conclusion } from "../digest/findings.ts";
import { namesIn } from "../digest/names.ts";
import { words } from "../digest/prose.ts";
import { verdict } from "../digest/tool-output.ts";
import type { History } from "../history/history.ts";
import type { Item } from "../history/item.ts";
import type { Step } from "../history/steps.ts";
import type { Facts } from "../journal.ts";
import { type Message, textOf } from "../messages.ts";
import { pointerOf, splitStub } from "../pointer.ts";
import { clip, endOf, quote, startOf } from "../text.ts";
import { type CallInfo, partsOf } from "../tools/describe-call.ts";
import { openEnvelope } from "../tools/envelope.ts";
import { attemptOf, filesEdited, isFileTool } from "../tools/files.ts";
import { isSilence } from "../tools/host-text.ts";
import { isUntrusted } from "../tools/unwrap-result.ts";

const REQUEST_CHARS = 100;
const ANSWER_CHARS = 420;
const COMMAND_CHARS = 110;
const OUTPUT_CHARS = 70;
const FAILURE_CHARS = 220;
const PATH_CHARS = 140;
const SAMPLE_CHARS = 20_000;
/** One long listing must not push out the names of all other steps. */
const NAMES_PER_TEXT = 40;
const REPORT_CHARS = 280;
/** Opens the key of the request that goes on. Its words follow, so that the next fold can finish its line. */
const OPEN_KEY = "open ";

const COMMITMENT =
  /\b(?:I(?:'|’| wi)ll|I(?:'m|’m| am) going to|next steps?|still (?:needs?|to do|open)|TODO|remind you)\b/i;

const flat = (text: string): string => text.replace(/\s+/g, " ").trim();
const shortKey = (text: string): string => pointerOf({ kind: "text", text }).slice(3);

/** An answer opens with its conclusion, and ends with its question or its offer. */
function bothEnds(text: string, chars: number): string {
  const line = flat(text);
  return line.length <= chars ? line : `${startOf(line, (chars * 2) / 3)} … ${endOf(line, chars / 3)}`;
}

function quotePath(path: string): string {
  const short = path.length > PATH_CHARS ? `…${endOf(path, PATH_CHARS)}` : path;
  return /^[\p{L}\p{M}\p{N}_./@~-]+$/u.test(short) && !short.includes("cc_") ? short : quote(short);
}

/** One call gives a path from the root, and the next from the project. */
const isSameFile = (a: string, b: string): boolean => `/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`);

function callLabel({ command, label }: CallInfo): string {
  if (command === undefined) return quote(label);
  return quote(clip(flat(startOf(command, 1000).replace(/^cd \S+(?: && |\n)/, "")), COMMAND_CHARS));
}

const keyOf = (call: CallInfo): string => shortKey(attemptOf(call));

/** A pipe or a script hides an exit code, so a run also failed if its output says so. */
const callFailed = (item: Item): boolean =>
  item.what.failed ||
  (item.what.path === undefined && item.what.mayReportFailure === true && failuresReported(item).length > 0);

/** A line of output, unless it came in an envelope that the index could not keep around it. */
function outputOf({ slot }: Item, chars: number): string {
  if (slot.kind !== "text" || isUntrusted(slot.text)) return "";
  const body = bodyOf(slot.isStub ? slot.text.replace(/^.*\n?/, "").replace(/^mentions .*$/m, "") : slot.text);
  const line = flat(verdict(openEnvelope(body).output.trim(), chars).replace(/^…$/gm, ""));
  return line && `: ${quote(clip(line, chars))}`;
}

function endingOf(item: Item): string {
  const { exitCode, failed, unfinished } = item.what;
  if (failed) return exitCode ? `exit ${exitCode}` : "failed";
  if (callFailed(item)) return "reports a failure";
  if (unfinished) return "had not ended";
  return hidesOutcome(item) ? "ran" : "ok";
}

export const quoteRequest = (request: Message): string =>
  quote(clip(flat(words(startOf(textOf(request), SAMPLE_CHARS))), REQUEST_CHARS));

/** One item for each result. Only a text says how the call ended, so an image counts only where there is none. */
function resultsIn(items: Item[]): { item: Item; call: CallInfo }[] {
  const results = new Map<number, { item: Item; call: CallInfo }>();
  for (const item of items) {
    const { role, call, message } = item;
    if (role === "toolResult" && call && call.kind !== "recall" && results.get(message)?.item.slot.kind !== "text")
      results.set(message, { item, call });
  }
  return [...results.values()];
}

export type Section = keyof Facts;

export class FactFinder {
  readonly #sections: Record<Section, Map<string, string>>;

  constructor(earlier: Facts | undefined) {
    const section = (name: Section) => new Map(earlier?.[name]);
    this.#sections = {
      requests: section("requests"),
      promises: section("promises"),
      failing: section("failing"),
      reports: section("reports"),
      changed: section("changed"),
      read: section("read"),
      ran: section("ran"),
      used: section("used"),
      names: section("names"),
    };
  }

  /** Oldest first in each section. */
  get facts(): Facts {
    return Object.fromEntries(Object.entries(this.#sections).map(([name, rows]) => [name, [...rows]])) as Facts;
  }

  /** Takes out the request that the last fold left going on, and returns its words. */
  takeOpenRequest(): string[] | undefined {
    const key = [...this.#sections.requests.keys()].find((each) => each.startsWith(OPEN_KEY));
    if (key === undefined) return undefined;
    this.#sections.requests.delete(key);
    return JSON.parse(key.slice(OPEN_KEY.length));
  }

  /** `asked` is what the user wrote for the turn, quoted: nothing if the host started it. `said` is the agent's last text. */
  addTurn(key: string, asked: string[], said: string, ending: "answered" | "interrupted" | "goes on"): void {
    const isSilent = said !== "" && isSilence(said);
    if (isSilent && asked.length === 0) return;
    const last = said && !isSilent ? quote(bothEnds(said, ANSWER_CHARS)) : "";
    const outcome = {
      answered: last ? `you answered ${last}` : "you ended the turn without a reply",
      interrupted: `interrupted${last && ` after you said ${last}`}`,
      "goes on": `goes on below${last && `; you last said ${last}`}`,
    }[ending];
    const shown = asked.length > 3 ? [asked[0] ?? "", "more", asked.at(-1) ?? ""] : asked;
    const line = `${shown.join(", then ") || "The host"}: ${outcome}`;
    this.#put("requests", ending === "goes on" ? OPEN_KEY + JSON.stringify(shown) : key, line);
    if (ending === "answered") this.addPromises(said);
  }

  /** What an answer says is still to do. */
  addPromises(said: string): void {
    for (const sentence of startOf(said, SAMPLE_CHARS).split(/(?<=[.!?])\s+|\n+/))
      if (COMMITMENT.test(sentence) && !/:\W*$/.test(sentence))
        this.#put("promises", shortKey(sentence), quote(clip(flat(sentence), 200)));
  }

  /** Steps must come in their order. `saved` has the pointers that the index may give. */
  addOutcomes({ items }: Step, saved: ReadonlySet<string>): void {
    for (const { item, call } of resultsIn(items))
      this.#addResult(item, call, saved.has(item.slot.id) ? ` ${item.slot.id}` : "");
    for (const item of items)
      if (item.what.isContext && item.what.holds) this.#addReport(item, "A background task", "");
  }

  addNames({ items }: Step): void {
    for (const { slot, what } of items) {
      if (what.isContext || slot.kind === "image" || slot.kind === "thinking" || isUntrusted(slot.text)) continue;
      for (const name of [...namesIn(bodyOf(slot.text || slot.id))].slice(0, NAMES_PER_TEXT).reverse())
        this.#put("names", name, name);
    }
  }

  /** A failure that a step outside the fold has made good is no longer one. */
  forgetMended({ items }: History, from: number): void {
    for (const { item, call } of resultsIn(items.filter(({ message }) => message >= from)))
      if (!callFailed(item) && !hidesOutcome(item)) this.#sections.failing.delete(keyOf(call));
  }

  #addResult(item: Item, call: CallInfo, pointer: string): void {
    const { what } = item;
    const attempt = keyOf(call);
    // A script's edits stand even if a command after them failed.
    if (!what.failed || (call.parts && what.exitCode)) for (const path of filesEdited(call)) this.#addChange(path);
    if (callFailed(item)) {
      const failure = `${callLabel(call)} ${endingOf(item)}`;
      this.#sections.ran.delete(attempt);
      // Looking for what is not there is routine, and would push out the failures that matter.
      if (call.kind === "read" || (call.path && call.kind === "search")) this.#put("used", call.label, failure);
      else this.#put("failing", attempt, `${failure}${outputOf(item, FAILURE_CHARS)}${pointer}`);
      return;
    }
    if (!hidesOutcome(item)) this.#sections.failing.delete(attempt);
    this.#sections.used.delete(call.label);
    const file = what.path ?? (call.kind === "read" ? call.path : undefined);
    if (partsOf(call).every(isFileTool)) return;
    if (what.holds === "report") this.#addReport(item, callLabel(call), pointer);
    else if (file) this.#put("read", file, `${quotePath(file)}${pointer}`);
    else if ((call.kind === "shell" || call.parts) && what.type === "tool-cmd-output")
      this.#put("ran", attempt, `${callLabel(call)} ${endingOf(item)}${outputOf(item, OUTPUT_CHARS)}`);
    else if (pointer || call.kind === "other") this.#put("used", call.label, `${callLabel(call)}${pointer}`);
  }

  #addReport({ slot }: Item, label: string, pointer: string): void {
    const said = isUntrusted(slot.text)
      ? ""
      : flat(conclusion(bodyOf(slot.isStub ? splitStub(slot.text).body.replace(/^mentions .*$/m, "") : slot.text)));
    this.#put("reports", slot.id, `${label}${said && `: ${quote(clip(said, REPORT_CHARS))}`}${pointer}`);
  }

  #addChange(path: string): void {
    this.#put("changed", path, quotePath(path));
    // What was read before the change is no longer the file.
    for (const read of this.#sections.read.keys()) if (isSameFile(read, path)) this.#sections.read.delete(read);
  }

  #put(section: Section, key: string, line: string): void {
    this.#sections[section].delete(key);
    this.#sections[section].set(key, line);
  }
}
