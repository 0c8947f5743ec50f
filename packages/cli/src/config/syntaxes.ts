import { dotenv } from "./dotenv-syntax.ts";
import { json, jsonc } from "./json-syntax.ts";
import { toml } from "./toml-syntax.ts";

/** By the names that the record of changes keeps. `empty` stands in for a file that is missing or blank. */
export const SYNTAXES = {
  json: { syntax: json, empty: "{}\n" },
  jsonc: { syntax: jsonc, empty: "{}\n" },
  dotenv: { syntax: dotenv, empty: "" },
  toml: { syntax: toml, empty: "" },
};

export interface ConfigFile {
  file: string;
  syntax: keyof typeof SYNTAXES;
}
