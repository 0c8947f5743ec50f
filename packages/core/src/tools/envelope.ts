/** Tells a tool's own output from the envelope that its host puts around it. */
import { type Message, textOf } from "../messages.ts";
import { endOf, isRecord, startOf } from "../text.ts";
import { PATCH, RUN, SCRIPT } from "./host-text.ts";
import { contentOf, isScriptResult, parseJson, valuesIn } from "./unwrap-result.ts";

/** How far from each end of a result its header and notices are looked for, and how far its exit code. */
const ENVELOPE_CHARS = 4000;
const OUTCOME_CHARS = 300;

export interface Envelope {
  head: string;
  output: string;
  tail: string;
  /** The host says that the command failed, was stopped or is still running. */
  unsuccessful: boolean;
}

/** Splits a command's result. The three parts join to the same text. */
export function openEnvelope(text: string): Envelope {
  const head = RUN.header.exec(text.slice(0, ENVELOPE_CHARS))?.[0] ?? "";
  const lastLines = text
    .slice(Math.max(head.length, text.length - ENVELOPE_CHARS))
    .split("\n")
    .slice(1);
  const lastOutput = lastLines.findLastIndex((line) => line !== "" && !RUN.notice.test(line));
  const notices = lastLines.slice(lastOutput + 1).join("\n");
  const tail = notices.trim() === "" ? "" : notices;
  // The command itself may hold words such as "exit code 1".
  const status = head.replace(RUN.echoedCommand, "") + tail;
  return {
    head,
    output: text.slice(head.length, text.length - tail.length),
    tail,
    unsuccessful: RUN.unsuccessful.test(status),
  };
}

export interface Outcome {
  exitCode: number | undefined;
  /** It was stopped, or is still running. */
  unfinished: boolean;
}

function outcomeInText(text: string): Outcome {
  const start = startOf(startOf(text, ENVELOPE_CHARS * 5).replace(RUN.echoedCommand, ""), OUTCOME_CHARS);
  const end = endOf(text, OUTCOME_CHARS);
  const code = (RUN.leadingExitCode.exec(start) ?? RUN.trailingExitCode.exec(end))?.slice(1).find(Boolean);
  return {
    exitCode: code === undefined ? undefined : Number(code),
    unfinished: RUN.unfinished.test(start) || RUN.unfinished.test(end),
  };
}

export interface Run extends Outcome {
  output: string;
  /** What the script called it. */
  key: string;
}

/** The commands' results in a value, as a script gets them from its shell tool. */
export function runsIn(content: unknown): Run[] {
  return [...valuesIn(content)].flatMap(({ key, value }) => {
    if (!isRecord(value) || !RUN.fields.some((field) => field in value)) return [];
    const output = RUN.outputFields.map((field) => value[field]).filter((text) => typeof text === "string");
    const code = value.exitCode ?? value.exit_code;
    const exitCode = typeof code === "number" ? code : undefined;
    return output.length > 0 ? { key, output: output.join("\n"), exitCode, unfinished: exitCode === undefined } : [];
  });
}

/** How a result's commands ended. Of several, the first that failed speaks for all. */
export function outcomeOf(text: string): Outcome {
  const content = contentOf(text);
  const runs = runsIn(content);
  const texts = [content].flat().filter((each) => typeof each === "string");
  const all = runs.length > 0 || texts.length > 0 ? [...runs, ...texts.map(outcomeInText)] : [outcomeInText(text)];
  return {
    exitCode: (all.find(({ exitCode }) => exitCode) ?? all.find(({ exitCode }) => exitCode === 0))?.exitCode,
    unfinished: all.some(({ unfinished }) => unfinished) || SCRIPT.unfinished.test(text),
  };
}

/** Whether a script threw, or a tool in it answered with an error, where the wire has no flag for that. */
export function wrapperFailed(text: string): boolean {
  const value = parseJson(text);
  if (isScriptResult(value) && value.status === "failed") return true;
  return (
    SCRIPT.failed.test(startOf(text, ENVELOPE_CHARS)) ||
    [...valuesIn(value)].some((each) => each.key === "isError" && each.value === true)
  );
}

/** Whether a command ran to its end and passed. OpenClaw leaves `isError` false when one fails, and fills in `details`. */
export function commandSucceeded(result: Message): boolean {
  if (result.isError || openEnvelope(textOf(result)).unsuccessful) return false;
  const details = "details" in result && isRecord(result.details) ? result.details : {};
  return !details.exitCode && (details.status ?? "completed") === "completed";
}

export const withoutPreamble = (text: string): string => text.replace(RUN.preamble, "");

/** The lines that a patch expects its files to have. */
export const existingLines = (patch: string): string[] =>
  Array.from(patch.matchAll(PATCH.existingLine), ([, line = ""]) => line);
