import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "@contextclaw/core";
import { writeFileSync } from "atomically";

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The folders that a file needs and that are not there, innermost first. */
export const missingFoldersOf = (file: string): string[] =>
  existsSync(dirname(file)) ? [] : [dirname(file), ...missingFoldersOf(dirname(file))];

function assertWritable(file: string): void {
  const real = existsSync(file) ? realpathSync(file) : undefined;
  try {
    for (const path of real ? [real, dirname(real)] : [dirname(missingFoldersOf(file).at(-1) ?? file)])
      accessSync(path, constants.W_OK);
  } catch (cause) {
    throw new Error(`${file} cannot be written, so nothing was changed: ${messageOf(cause)}`, { cause });
  }
}

/** A user's files, edited in memory. Nothing is written until `save`. A file that is not there has no text. */
export class TextFiles {
  readonly #texts = new Map<string, { saved?: string; now?: string }>();

  /** Gives the file's text to `use`, and names the file in what that throws. */
  read<T>(file: string, use: (text: string | undefined) => T): T {
    try {
      if (!this.#texts.has(file)) {
        // A link to nothing counts as a file that cannot be read, since a write would replace the link.
        const text = lstatSync(file, { throwIfNoEntry: false }) && UTF8.decode(readFileSync(file));
        this.#texts.set(file, { saved: text, now: text });
      }
      return use(this.#texts.get(file)?.now);
    } catch (cause) {
      throw new Error(`${file} cannot be used: ${messageOf(cause)}`, { cause });
    }
  }

  write(file: string, now: string | undefined): void {
    this.read(file, () => this.#texts.set(file, { ...this.#texts.get(file), now }));
  }

  /**
   * Writes the files that have changed, all or none as far as can be told beforehand. Links and permissions stay, and
   * a new file is private. Returns their paths.
   */
  save(beforeWriting: () => void = () => {}): string[] {
    const changed = [...this.#texts].filter(([, { saved, now }]) => saved !== now);
    for (const [file] of changed) assertWritable(file);
    beforeWriting();
    for (const [file, text] of changed) {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      if (text.now === undefined) rmSync(file);
      else writeFileSync(file, text.now, text.saved === undefined ? { mode: 0o600 } : {});
      text.saved = text.now;
    }
    return changed.map(([file]) => file);
  }
}
