/** Before it had a database, OpenCode kept a JSON file for each session, message and part. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { namesIn } from "./default-places.ts";
import { BYTES_PER_MESSAGE } from "./opencode-database.ts";
import type { SessionDatabase, Source } from "./source.ts";

export const isOpenCodeStorage = (folder: string): boolean =>
  basename(folder) === "storage" && ["session", "message"].every((name) => existsSync(join(folder, name)));

/** Their names sort by age. */
const filesIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => join(folder, name));

const textOf = (file: string): string => readFileSync(file, "utf8").trim();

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

  *events({ sessionId = "" }: Source): Generator<{ seq: number; json: string }> {
    const projects = join(this.#path, "session");
    const header = namesIn(projects)
      .map((project) => join(projects, project, `${sessionId}.json`))
      .find(existsSync);
    yield { seq: 0, json: `{"info":${header ? textOf(header) : JSON.stringify({ id: sessionId })},"messages":[]}` };
    for (const [at, file] of filesIn(join(this.#path, "message", sessionId)).entries()) {
      const parts = filesIn(join(this.#path, "part", basename(file, ".json"))).map(textOf);
      yield { seq: at + 1, json: `{"info":${textOf(file)},"parts":[${parts}]}` };
    }
  }

  close(): void {}
}
