/** What each thread of `readUsage` does. */

import { abridge } from "../ledger/abridge.ts";
import { isCall, type RecordedMessage, type Session } from "../session.ts";
import { Databases } from "../sources/databases.ts";
import type { Source } from "../sources/source.ts";
import { skimClaudeCode } from "./formats/claude-code-skim.ts";
import { MOST_MESSAGES, readSource, type SourceReading } from "./read-sessions.ts";

const withoutText = ({ content: _content, ...rest }: RecordedMessage): RecordedMessage => rest;

/** One source's sessions, each as a single stretch of its calls without their text. */
export async function* usageIn(source: Source, reading: SourceReading): AsyncGenerator<Session> {
  const bounds = { mostMessages: MOST_MESSAGES, abridge: (message: RecordedMessage) => abridge(message, () => 0) };
  for await (const session of readSource(source, { ...reading, ...bounds, skim: skimClaudeCode })) {
    const messages = session.stretches.flatMap((stretch) => stretch.messages.filter(isCall)).map(withoutText);
    yield { ...session, stretches: [{ cause: "start", messages }] };
  }
}

export interface SharedFiles {
  files: Source[];
  /** In shared memory: the index of the first file that no thread has taken. */
  next: Int32Array;
}

export interface UsageReport {
  key: string;
  /** Absent if the reading failed. */
  sessions?: Session[];
  warnings: string[];
}

/** Takes a file and reads it. Undefined if all are taken. */
export async function reportOnNext({ files, next }: SharedFiles): Promise<UsageReport | undefined> {
  const file = files[Atomics.add(next, 0, 1)];
  if (!file) return undefined;
  const warnings: string[] = [];
  const sessions: Session[] = [];
  const reading = { databases: new Databases(), warn: (text: string) => void warnings.push(text), onBytes() {} };
  try {
    for await (const session of usageIn(file, reading)) sessions.push(session);
    return { key: file.key, sessions, warnings };
  } catch {
    return { key: file.key, warnings: [] };
  }
}
