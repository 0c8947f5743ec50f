/** Gemini CLI keeps sessions in `.gemini/tmp/PROJECT/chats`, and their sub-agents in folders named for the parent. */
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { objectOf, parseObject } from "@contextclaw/wire";

const CHAT = /^(.*)[\\/]chats[\\/](?:([\da-f-]{36})[\\/])?[^\\/]+$/;

const textIn = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8").trim() : "");

export const geminiParentOf = (path: string): string | undefined => CHAT.exec(path)?.[2];

/** A session records only a hash of its working folder. Older versions left no marker beside it either. */
export function geminiProjectOf(path: string, projectHash: string | undefined): string | undefined {
  const [, folder] = CHAT.exec(resolve(path)) ?? [];
  if (folder === undefined) return undefined;
  const listed = () => Object.keys(objectOf(parseObject(textIn(join(folder, "../../projects.json")))?.projects));
  return textIn(join(folder, ".project_root")) || listed().find((each) => hash("sha256", each) === projectHash);
}
