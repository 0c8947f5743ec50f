/** openclaw.json and the files that it includes, edited in place. Nothing is written until `save`. */
import { accessSync, constants, readFileSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@contextclaw/core";
import { writeFileSync } from "atomically";
import type { Edit } from "./changes.ts";
import { find, memberOf, objectsAlong, rawOf, remove, setRaw, valueIn } from "./config-text.ts";

/** An edit with all that it takes to reverse it. Users keep these on disk, so the fields must stay readable. */
export interface MadeEdit extends Edit {
  /** The value that it replaced, as it was written. */
  before?: string;
  /** How many objects it made around the value. */
  created: number;
}

interface Place {
  file: string;
  /** Within that file. */
  path: string[];
  /** How many of the path's keys are missing there. */
  missing: number;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export class ConfigFiles {
  readonly #main: string;
  readonly #texts = new Map<string, { saved: string; now: string }>();

  constructor(main: string) {
    this.#main = main;
  }

  make(edit: Edit): MadeEdit {
    const { file, path, missing } = this.#placeOf(this.#main, edit.path);
    const text = this.#read(file);
    const { member } = find(text, path);
    if (member && missing > 0) throw new Error(`${file}: ${path.slice(0, -missing).join(".")} is not an object.`);
    this.#write(file, setRaw(text, path, JSON.stringify(edit.value)));
    return { ...edit, before: member && rawOf(text, member.value), created: Math.max(0, missing - 1) };
  }

  /** False if the value is no longer the one that was set. It is then the user's, and stays. */
  reverse({ path: wholePath, value, before, created }: MadeEdit): boolean {
    const { file, path, missing } = this.#placeOf(this.#main, wholePath);
    let text = this.#read(file);
    const { member } = find(text, path);
    if (!member || missing > 0 || !isDeepStrictEqual(valueIn(member.value), value)) return false;
    text = before === undefined ? remove(text, path) : setRaw(text, path, before);
    for (let length = path.length - 1; length >= Math.max(1, path.length - created); length--) {
      const parent = path.slice(0, length);
      const { member: holder } = find(text, parent);
      if (holder && /^\{\s*\}$/.test(rawOf(text, holder.value))) text = remove(text, parent);
    }
    this.#write(file, text);
    return true;
  }

  hasMembers(wholePath: string[]): boolean {
    const { file, path, missing } = this.#placeOf(this.#main, wholePath);
    const { member } = find(this.#read(file), path);
    return !!member && missing === 0 && Object.keys(Object(valueIn(member.value))).length > 0;
  }

  /** Writes the files that have changed, all or none as far as can be told beforehand. Returns their paths. */
  save(beforeWriting: () => void = () => {}): string[] {
    const changed = [...this.#texts].filter(([, { saved, now }]) => saved !== now);
    for (const [file] of changed) {
      try {
        for (const path of [file, dirname(file)]) accessSync(path, constants.W_OK);
      } catch (cause) {
        throw new Error(`${file} cannot be written, so nothing was changed: ${messageOf(cause)}`, { cause });
      }
    }
    beforeWriting();
    for (const [file, text] of changed) {
      writeFileSync(file, text.now);
      text.saved = text.now;
    }
    return changed.map(([file]) => file);
  }

  /** Where the value is, or else where most of its path is. An object's own keys win over those that it includes. */
  #placeOf(given: string, path: string[]): Place {
    const file = realpathSync(given);
    const text = this.#read(file);
    const { depth, member } = find(text, path);
    const included = objectsAlong(text, path).flatMap((object, at) => {
      const names = memberOf(object, "$include")?.value;
      return [names ? valueIn(names) : []].flat().map((name) => ({
        ...this.#placeOf(resolve(dirname(given), String(name)), path.slice(at)),
        isAlone: object.members.length === 1,
      }));
    });
    const own = { file, path, missing: path.length - depth - Number(!!member) };
    // A key beside a lone `$include` would stop the host from writing through to the included file.
    const [alone, beside] = [true, false].map((wanted) =>
      included.filter(({ isAlone }) => isAlone === wanted).reverse(),
    );
    const places = own.missing === 0 ? [own] : [...(alone ?? []), own, ...(beside ?? [])];
    return places.reduce((best, place) => (place.missing < best.missing ? place : best));
  }

  #read(file: string): string {
    const known = this.#texts.get(file);
    if (known) return known.now;
    try {
      const text = UTF8.decode(readFileSync(file));
      find(text, [""]);
      this.#texts.set(file, { saved: text, now: text });
      return text;
    } catch (cause) {
      throw new Error(`${file} cannot be edited: ${messageOf(cause)}`, { cause });
    }
  }

  #write(file: string, now: string): void {
    this.#texts.set(file, { saved: this.#texts.get(file)?.saved ?? "", now });
  }
}
