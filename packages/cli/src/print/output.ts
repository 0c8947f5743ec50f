import picocolors from "picocolors";
import { printable } from "../failure.ts";

const wanted = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

/** Plain unless stdout is a terminal. The library's own test would also colour a pipe under CI. */
export const colour = picocolors.createColors(wanted);

export const CLEAR_LINE = "\r\x1b[K";

/** Prints the parts that are there, with an empty line between them. */
export function print(...parts: (string | undefined | false)[]): void {
  process.stdout.write(`${parts.filter(Boolean).join("\n\n")}\n`);
}

/** JSON leaves some control codes as they are, and a terminal would obey them. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, undefined, indent).replace(
    /[\u007f-\u009f]|\p{Bidi_Control}/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const printJson = (value: unknown): void => print(toJson(value, 2));

export function warn(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}contextclaw: warning: ${printable(message)}\n`);
}

export const logLine = (line: string): string =>
  `${new Date().toTimeString().slice(0, 8)} ${printable(line).replaceAll("\n", " ")}\n`;
