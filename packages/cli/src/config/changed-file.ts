/** All the edits to one file, made and taken back together. */
import { createHash } from "node:crypto";
import type { Json } from "@contextclaw/wire";
import { type Edit, type MadeEdit, makeEdit, reverseEdit } from "./edits.ts";
import { type ConfigFile, SYNTAXES } from "./syntaxes.ts";
import type { TextFiles } from "./text-files.ts";

export interface FileChange extends ConfigFile {
  edits: Edit[];
}

export interface ChangedFile extends ConfigFile {
  edits: MadeEdit[];
  isNew: boolean;
  /**
   * The text before, and the hash of that after. A config may hold keys, so it is copied only where reversing the
   * edits would not give it back to the byte.
   */
  original?: { text: string; replacedBy: string };
}

const hashOf = (text: string) => createHash("sha256").update(text).digest("hex");

export const orEmpty = (text: string | undefined, { syntax }: ConfigFile) =>
  text?.trim() ? text : SYNTAXES[syntax].empty;

export const valuesIn = (files: TextFiles, config: ConfigFile): Json =>
  files.read(config.file, (text) => SYNTAXES[config.syntax].syntax.parse(orEmpty(text, config)));

function reversed(text: string, { syntax, edits }: ChangedFile, isStillOurs?: (value: unknown) => boolean): string {
  return edits.reduceRight((now, edit) => reverseEdit(SYNTAXES[syntax].syntax, now, edit, isStillOurs) ?? now, text);
}

export function changeFile(files: TextFiles, change: FileChange): ChangedFile {
  const { syntax } = SYNTAXES[change.syntax];
  return files.read(change.file, (before) => {
    let text = orEmpty(before, change);
    const changed: ChangedFile = { ...change, edits: [], isNew: before === undefined };
    for (const edit of change.edits) {
      const result = makeEdit(syntax, text, edit);
      text = result.text;
      changed.edits.push(result.made);
    }
    const isReversible = reversed(text, changed) === before;
    files.write(change.file, text);
    if (before === undefined || isReversible) return changed;
    return { ...changed, original: { text: before, replacedBy: hashOf(text) } };
  });
}

/** What the user or the agent has changed since stays. A file that was made goes, unless they have added to it. */
export function restoreFile(files: TextFiles, changed: ChangedFile, isStillOurs?: (value: unknown) => boolean): void {
  const { file, original, isNew } = changed;
  const restored = files.read(file, (text) => {
    if (!text?.trim()) return text;
    if (original?.replacedBy === hashOf(text)) return original.text;
    const rest = reversed(text, changed, isStillOurs);
    return isNew && /^[\s{}]*$/.test(rest) ? undefined : rest;
  });
  files.write(file, restored);
}
