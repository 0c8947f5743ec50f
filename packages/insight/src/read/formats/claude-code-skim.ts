/**
 * Most bytes of a Claude Code transcript bear on no call's usage or time. They are found here by how Claude Code spells
 * its lines, before any is decoded. A line that is spelled otherwise is read whole, which is only slower.
 */

/** The fields that say what a line is stand within this many bytes of its start, and those of a result of its end. */
const EDGE_BYTES = 768;

/** Up to a line's first inner object. A line without a parent does not match, since it may open another session. */
const ENVELOPE = /^\{"parentUuid":"[^{]*/;
const RESULT = /^\{"role":"user","content":\[(?=\{"(?:tool_use_id|type":"tool_result)")/;
/** Of a hook, a command or a search. That of a sub-agent holds its calls. */
const OWN_PROGRESS = /^\{"type":"(?!agent_)/;

const AFTER_CONTENT = Buffer.from(']},"uuid":"');
const DISPLAY = ',"toolUseResult":';
const AFTER_DISPLAY = ',"sourceToolAssistantUUID":"';
const HISTORY = Buffer.from(',"normalizedMessages":[');
const AFTER_HISTORY = Buffer.from('],"type":"agent_progress"');
/** Where two writers left out the line feed between their entries. Such a line is read whole. */
const JOINT = Buffer.from('}{"');

/** A tool's result without its text, and without the second copy that is kept for display. Its time starts a request. */
function emptiedResult(line: Buffer, envelope: string, contentStart: number): string | undefined {
  const contentEnd = line.indexOf(AFTER_CONTENT, contentStart);
  if (contentEnd === -1) return undefined;
  const start = `${line.toString("utf8", 0, contentStart)}{"type":"tool_result"}`;
  const middle = line.toString("utf8", contentEnd, contentEnd + EDGE_BYTES);
  const display = middle.indexOf(DISPLAY);
  if (display === -1) return start + line.toString("utf8", contentEnd);
  if (line.includes(JOINT, contentEnd)) return undefined;
  // Older versions name the session first, and newer ones last.
  if (envelope.includes('"sessionId":')) return `${start}${middle.slice(0, display)}}`;
  const tail = line.toString("utf8", Math.max(0, line.length - EDGE_BYTES));
  const rest = tail.lastIndexOf(AFTER_DISPLAY);
  return rest === -1 ? undefined : start + middle.slice(0, display) + tail.slice(rest);
}

/** Some versions repeat all of a sub-agent's earlier messages beside each new one. */
function withoutHistory(line: Buffer): string | undefined {
  const start = line.indexOf(HISTORY);
  const end = line.lastIndexOf(AFTER_HISTORY);
  if (start === -1 || end < start || line.includes(JOINT, start)) return undefined;
  return line.toString("utf8", 0, start) + line.toString("utf8", end + 1);
}

const nothingOf = (line: Buffer) => (line.includes(JOINT) ? undefined : "");

/** The JSON of all in a line that usage needs: "" for nothing, and undefined for the whole line. */
export function skimClaudeCode(line: Buffer): string | undefined {
  const head = line.toString("latin1", 0, EDGE_BYTES);
  const envelope = ENVELOPE.exec(head)?.[0];
  if (!envelope) return head.startsWith('{"type":"file-history-snapshot"') ? nothingOf(line) : undefined;
  const inner = head.slice(envelope.length);
  if (envelope.endsWith('"type":"progress","data":'))
    return OWN_PROGRESS.test(inner) ? nothingOf(line) : withoutHistory(line);
  const opening = envelope.endsWith('"type":"user","message":') && RESULT.exec(inner)?.[0];
  return opening ? emptiedResult(line, envelope, envelope.length + opening.length) : undefined;
}
