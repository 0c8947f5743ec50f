import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ContextClawError, PRESETS, parseSettings, type Settings } from "@contextclaw/core";
import { readJsonFile } from "@contextclaw/insight";
import * as v from "valibot";

export interface Task {
  name: string;
  prompt: string;
  /** Absolute. */
  folder: string;
  /** A shell command that exits with 0 if the task is done. */
  check: string;
}

const FIELDS = 'a task has "prompt", "folder", "check" and, if you like, "name"';
const text = v.pipe(v.string("must be a text"), v.regex(/\S/, "must not be empty"));
const tasksSchema = v.pipe(
  v.array(
    v.strictObject({ name: v.optional(text), prompt: text, folder: text, check: text }, FIELDS),
    "must be a list",
  ),
  v.nonEmpty("has no task"),
);

/** Folders are relative to the file. */
export function readTasks(file: string): Task[] {
  const invalid = (what: string) => new ContextClawError("INVALID_INPUT", `${file}: ${what}.`);
  const parsed = v.safeParse(tasksSchema, readJsonFile(file));
  if (!parsed.success) {
    const [{ path = [], message }] = parsed.issues;
    const place = path.map(({ key }) => (typeof key === "number" ? `task ${key + 1}` : `"${key}"`)).join(", ");
    throw invalid(place ? `${place}: ${message}` : message);
  }
  const names = new Set<string>();
  return parsed.output.map(({ name, prompt, folder, check }, index) => {
    const task = { name: name ?? `task ${index + 1}`, prompt, folder: resolve(dirname(file), folder), check };
    if (names.has(task.name)) throw invalid(`two tasks are named "${task.name}"`);
    names.add(task.name);
    if (statSync(task.folder, { throwIfNoEntry: false })?.isDirectory()) return task;
    throw invalid(`${task.name}: ${task.folder} is not a folder`);
  });
}

export interface Variant {
  label: string;
  settings: Settings;
}

/** "off", a preset, or a JSON file of engine settings. */
export function readVariant(label: string): Variant {
  if (label === "off") return { label, settings: parseSettings({ observe: true }) };
  if (PRESETS.some((preset) => preset === label)) return { label, settings: parseSettings({ preset: label }) };
  if (existsSync(label)) return { label, settings: parseSettings(readJsonFile(label)) };
  const allowed = `off, ${PRESETS.join(", ")} or a JSON file of settings`;
  throw new ContextClawError("INVALID_SETTING", `There is no variant "${label}". A variant is ${allowed}.`);
}
