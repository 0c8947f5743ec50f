import { abridge } from "../ledger/abridge.ts";
import { isCall, type RecordedMessage, type Session } from "../session.ts";
import type { Source } from "../sources/source.ts";
import { skimClaudeCode } from "./formats/claude-code-skim.ts";
import { readSource, type SourceReading } from "./read-sessions.ts";

const MOST_MESSAGES = 20_000;

/** Copies of a call within one file are kept, for `CallClaims` to see what it would see of the whole. */
const billOf = (message: RecordedMessage): RecordedMessage | [] => {
  const { role, model, provider, timestamp, usage, callKey, inherited } = message;
  return (usage && !inherited) || isCall(message) ? { role, model, provider, timestamp, usage, callKey } : [];
};

/** One source's sessions, each as a single stretch of its calls without their text. */
export async function* usageIn(source: Source, reading: SourceReading): AsyncGenerator<Session> {
  const bounds = { mostMessages: MOST_MESSAGES, abridge: (message: RecordedMessage) => abridge(message, () => 0) };
  for await (const session of readSource(source, { ...reading, ...bounds, skim: skimClaudeCode })) {
    const messages = session.stretches.flatMap((stretch) => stretch.messages.flatMap(billOf));
    yield { ...session, stretches: [{ cause: "start", messages }] };
  }
}
