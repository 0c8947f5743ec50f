/** Before it had a database, OpenCode kept a JSON file for each session, message and part. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { tryParse } from "../read/fields.ts";
import { namesIn } from "./default-places.ts";
import { BYTES_PER_MESSAGE } from "./opencode-database.ts";
import type { SessionDatabase, Source, StoredEvent } from "./source.ts";

export const isOpenCodeStorage = (folder: string): boolean =>
  basename(folder) === "storage" && ["session", "message"].every((name) => existsSync(join(folder, name)));

/** Their names sort by age. */
const filesIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => join(folder, name));

/** Returns the texts of the files that are whole. Each damaged one is yielded by itself, so that only it is skipped. */
function* wholeTexts(files: string[], seq: number): Generator<StoredEvent, string[]> {
  const texts: string[] = [];
  for (const file of files) {
    const json = readFileSync(file, "utf8").trim();
    if (tryParse(json) === undefined) yield { seq, json, file };
    else texts.push(json);
  }
  return texts;
}

/** Each session is given out in the shape of `opencode export`, a message at a time. */
export class OpenCodeStorage implements SessionDatabase {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  sources(): Source[] {
    const path = this.#path;
    return namesIn(join(path, "message")).flatMap((sessionId) => {
      const files = filesIn(join(path, "message", sessionId));
      const last = files.at(-1);
      if (last === undefined) return [];
      const modifiedAt = statSync(last).mtimeMs;
      return {
        key: `${path}#${sessionId}`,
        kind: "database",
        path,
        version: `${files.length} ${modifiedAt}`,
        modifiedAt,
        bytes: files.length * BYTES_PER_MESSAGE,
        named: false,
        agent: "opencode",
        sessionId,
      };
    });
  }

  *events({ sessionId = "" }: Source): Generator<StoredEvent> {
    const projects = join(this.#path, "session");
    const headers = namesIn(projects)
      .map((project) => join(projects, project, `${sessionId}.json`))
      .filter(existsSync);
    const [header = JSON.stringify({ id: sessionId })] = yield* wholeTexts(headers, 0);
    yield { seq: 0, json: `{"info":${header},"messages":[]}` };
    for (const [at, file] of filesIn(join(this.#path, "message", sessionId)).entries()) {
      const [info] = yield* wholeTexts([file], at + 1);
      const parts = yield* wholeTexts(filesIn(join(this.#path, "part", basename(file, ".json"))), at + 1);
      if (info) yield { seq: at + 1, json: `{"info":${info},"parts":[${parts}]}` };
    }
  }

  close(): void {}
}
