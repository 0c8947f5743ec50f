/** openclaw.json and the files that it includes, edited in place. Nothing is written until `save`. */
import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { json5, type MadeEdit, makeEdit, reverseEdit, TextFiles, valueAt } from "@contextclaw/cli";
import type { Edit } from "./changes.ts";

interface Place {
  file: string;
  /** Within that file. */
  path: string[];
  /** How many of the path's keys are missing there. */
  missing: number;
}

export class ConfigFiles extends TextFiles {
  readonly #main: string;

  constructor(main: string) {
    super();
    this.#main = main;
  }

  make(edit: Edit): MadeEdit {
    const { file, path } = this.#placeOf(this.#main, edit.path);
    const { text, made } = this.read(file, (given = "") => makeEdit(json5, given, { ...edit, path }));
    this.write(file, text);
    return { ...made, path: edit.path };
  }

  /** False if the value is no longer the one that was set. It is then the user's, and stays. */
  reverse(made: MadeEdit): boolean {
    const { file, path } = this.#placeOf(this.#main, made.path);
    const created = Math.min(made.created, path.length - 1);
    const text = this.read(file, (given = "") => reverseEdit(json5, given, { ...made, path, created }));
    if (text !== undefined) this.write(file, text);
    return text !== undefined;
  }

  hasMembers(wholePath: string[]): boolean {
    const { file, path } = this.#placeOf(this.#main, wholePath);
    return Object.keys(Object(valueAt(this.#valuesOf(file), path))).length > 0;
  }

  /** Where the value is, or else where most of its path is. An object's own keys win over those that it includes. */
  #placeOf(given: string, path: string[]): Place {
    const file = realpathSync(given);
    const values = this.#valuesOf(file);
    const included = path.flatMap((_, at) => {
      const object = Object(valueAt(values, path.slice(0, at)));
      return [object.$include ?? []].flat().map((name) => ({
        ...this.#placeOf(resolve(dirname(given), String(name)), path.slice(at)),
        isAlone: Object.keys(object).length === 1,
      }));
    });
    const missing = path.filter((_, at) => valueAt(values, path.slice(0, at + 1)) === undefined).length;
    const own = { file, path, missing };
    // A key beside a lone `$include` would stop the host from writing through to the included file.
    const [alone, beside] = [true, false].map((wanted) =>
      included.filter(({ isAlone }) => isAlone === wanted).reverse(),
    );
    const places = own.missing === 0 ? [own] : [...(alone ?? []), own, ...(beside ?? [])];
    return places.reduce((best, place) => (place.missing < best.missing ? place : best));
  }

  #valuesOf(file: string): unknown {
    return this.read(file, (text = "") => json5.parse(text));
  }
}
