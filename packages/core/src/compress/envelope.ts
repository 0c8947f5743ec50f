/** What a host writes around a command's output. It is never changed. */
export interface Envelope {
  head: string;
  output: string;
  tail: string;
  /** The host says that the command failed, was stopped or is still running. */
  unsuccessful: boolean;
}

const REACH = 4000;
/** Codex and Cline end their header with "Output:". Claude Code's is one line. */
const HEAD =
  /^(?:Command[: ]|Chunk ID: |Exit code: |Wall time: ).*?\n(?:Output|Here's the output so far):\n|^Exit code \d+\n/s;
const NOTICE =
  /^\(?(?:(?:Command|Process) (?:exited|timed out|aborted|failed|still running)|\[Showing |Shell cwd was reset|Exit code:? )/;
const UNSUCCESSFUL =
  /(?:exited with|exit) code:? -?[1-9]|Command (?:timed out|aborted|failed)|(?:still|Process) running/i;

export function openEnvelope(text: string): Envelope {
  const head = HEAD.exec(text.slice(0, REACH))?.[0] ?? "";
  const lastLines = text
    .slice(Math.max(head.length, text.length - REACH))
    .split("\n")
    .slice(1);
  const notices = lastLines.slice(lastLines.findLastIndex((line) => line !== "" && !NOTICE.test(line)) + 1).join("\n");
  const tail = notices.trim() === "" ? "" : notices;
  // Codex repeats the command in its header, and a command can say anything.
  const status = head.replace(/^Command: .*?\n(?=Chunk ID: )/s, "") + tail;
  return {
    head,
    output: text.slice(head.length, text.length - tail.length),
    tail,
    unsuccessful: UNSUCCESSFUL.test(status),
  };
}
