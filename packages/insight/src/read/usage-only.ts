import { abridge } from "../ledger/abridge.ts";
import { isCall, type RecordedMessage, type Session } from "../session.ts";
import type { Source } from "../sources/source.ts";
import { skimClaudeCode } from "./formats/claude-code-skim.ts";
import { readSource, type SourceReading } from "./read-sessions.ts";

const MOST_MESSAGES = 20_000;

const withoutText = ({ content: _content, ...rest }: RecordedMessage): RecordedMessage => rest;

/** One source's sessions, each as a single stretch of its calls without their text. */
export async function* usageIn(source: Source, reading: SourceReading): AsyncGenerator<Session> {
  const bounds = { mostMessages: MOST_MESSAGES, abridge: (message: RecordedMessage) => abridge(message, () => 0) };
  for await (const session of readSource(source, { ...reading, ...bounds, skim: skimClaudeCode })) {
    const messages = session.stretches.flatMap((stretch) => stretch.messages.filter(isCall)).map(withoutText);
    yield { ...session, stretches: [{ cause: "start", messages }] };
  }
}
