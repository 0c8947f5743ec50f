/** The text that hosts write themselves, around a tool's output or a user's words. `envelope.ts` reads it. */
import { anyOf, startsWithAny } from "../text.ts";

/** Around a command's output. */
export const RUN = {
  header: anyOf(
    [
      /^(?:Command[: ]|Chunk ID: |Exit code: |Wall time: ).*?\n(?:Output|Here's the output so far):\n/s, // Codex, Cline
      /^Exit code \d+\n/, // Claude Code
    ],
    "s",
  ),
  /** Codex's header, line by line. A digest leaves it out, since the stub gives the exit code. */
  preamble: /^(?:(?:Command|Chunk ID|Wall time|Process|Original token count|Exit code)\b.{0,2000}\n){1,6}Output:\n/,
  /** Codex repeats the command in its header. */
  echoedCommand: /^Command: .*?\n(?=Chunk ID: )/s,
  /** A line after the output. */
  notice: startsWithAny(
    /\(?(?:Command|Process) (?:exited|timed out|aborted|failed|still running)/, // OpenClaw, pi
    /\(?\[Showing /, // pi
    /\(?(?:Shell cwd was reset|Exit code:? )/, // Claude Code
  ),
  /** Claude Code and Codex give the exit code first. OpenClaw, pi and Gemini CLI give it last. */
  leadingExitCode:
    /^(?:(?:Error: )?Exit code:?|Process exited with code|Command failed with exit code) (-?\d+)\.?$|^<exit_code>(-?\d+)</m,
  trailingExitCode:
    /(?:Command|Process) exited with code (-?\d+)[.)]?\s*$|"exit_?[cC]ode":\s*(-?\d+)|\nExit Code: (-?\d+)(?:\n[A-Z][\w ]+: .*)*(?:\n<\/untrusted_context>)?\s*$/,
  /** It was stopped, or is still running. */
  unfinished:
    /^\(?(?:Command (?:still running|running in background|timed out|aborted)|Process (?:still )?running)\b|^<status>(?:running|killed)|^bash tool terminated command/m,
  /** Claude Code gives a background command's output by the tool that gives a sub-agent's report. */
  inBackground: /^<task_type>local_bash</m,
  /** One of these marks an object as a run, in OpenClaw's Code Mode or in Codex's, and the others hold its output. */
  fields: ["exitCode", "exit_code", "wall_time_seconds", "pid"],
  outputFields: ["aggregated", "output", "stdout", "stderr", "tail"],
  /** In a header or a notice: it failed, was stopped or is still running. */
  unsuccessful: /(?:exited with|exit) code:? -?[1-9]|Command (?:timed out|aborted|failed)|(?:still|Process) running/i,
};

/** Code Mode: what a script can use besides tools, and what the host writes around its output. */
export const SCRIPT = {
  helper:
    /^(?:text|json|image|store|load|notify|exit|yield_control|(?:set|clear)Timeout|parse(?:Int|Float)|(?:en|de)codeURI\w*|isNaN|isFinite|atob|btoa|structuredClone)$/,
  /** Objects whose methods count as tools. */
  namespaces: ["skills", "catalog", "API", "nodes"],
  /** OpenClaw's result is JSON. */
  statuses: ["completed", "waiting", "failed"],
  /** Codex's is text. */
  header: /^Script (?:completed|failed|terminated|running)[^\n]{0,80}\n(?:Wall time [^\n]{0,40}\n)?Output:\n/,
  failed: /^Script (?:failed|error:)\n/,
  unfinished: /^(?:Script (?:running|terminated)\b|\{"status":"waiting")/,
  /** The id by which `wait` resumes an unfinished script: in the script's result, and among the arguments. */
  runId: /^Script running with cell ID (\S+)|"runId":"([^"]+)"/,
  runIdFields: ["runId", "cell_id"],
  /** How OpenClaw's id for a call begins that a script or Tool Search has made. */
  innerCallId: "tool_search_code:",
};

/** OpenClaw's envelope for text from outside. Around JSON that holds one, it blanks the inner marks. */
export const EXTERNAL = {
  opening: /^\s{0,4}(?:SECURITY NOTICE:|<<<EXTERNAL_UNTRUSTED_CONTENT)/,
  notice: /SECURITY NOTICE: [^\n]{0,300}\n(?: {0,4}- [^\n]{0,300}\n){0,30}/g,
  marks:
    /(?:<<<EXTERNAL_UNTRUSTED_CONTENT[^>\n]{0,80}>>>|\[\[MARKER_SANITIZED\]\])\n(?:(?:\w{1,10}: [^\n]{0,300}\n){1,4}---\n)?|\n?(?:<<<END_EXTERNAL_UNTRUSTED_CONTENT[^>\n]{0,80}>>>|\[\[END_MARKER_SANITIZED\]\])/g,
  /** Inside JSON too. Content cannot forge the mark that ends it, since it does not know the id. */
  id: /<<<EXTERNAL_UNTRUSTED_CONTENT id=\\{0,7}"(\w{1,40})/,
  cut: "\n[truncated]",
};

/** Around a file's text. */
export const READ = {
  /** As `cat -n`, `nl` and Claude Code write them. */
  lineNumber: /^ {0,8}(\d{1,7})[\t→]/,
  /** Where OpenClaw and pi stop early: "[Showing lines 1-9 of 80. Use offset=10 to continue.]". */
  continuation: /\n+\[[^\n]{0,300}\b(?:offset|cursor|more lines|truncated)\b[^\n]{0,300}\]\s*$/i,
  /** How any host says that it shows less than was asked for. */
  cutShort:
    /\btokens truncated|\b(?:output|content) (?:has been |was )?truncated|\[truncated|lines truncated|^\(File has more lines|^\(Showing lines|"(?:kind":"truncated"|truncated":true)|<persisted-output>/im,
  /** Opens what Claude Code appends to the file's own lines. */
  reminder: "\n<system-reminder>",
};

/** The format of `apply_patch`, which Codex, OpenClaw, OpenCode and Cline share. */
export const PATCH = {
  opening: "*** ",
  file: /^\*\*\* (?:Update|Add|Delete) File: (.{1,400})$/gm,
  /** A line that only a patch has, in this format or as a unified diff. */
  header: /^(\*\*\* |@@ )/m,
  /** A line that the file has already: one that is removed, or context. */
  existingLine: /^[- ](.*)/gm,
};

/** OpenClaw puts a labelled block of JSON about the channel and the sender before a user's words. */
export const CHANNEL_METADATA =
  /^[A-Z][^\n]{0,80}(?:\(untrusted[^\n]{0,40}\)|⟦openclaw:ctx⟧):?\n```json\n[^`]{0,8000}```\n*/gm;

/** What it adds besides: the channel and the time in brackets, the message's id, and events that happened meanwhile. */
export const CHANNEL_LINES = /^\[[^\]\n]{0,120}\d[^\]\n]{0,40}\]|^System: \[.*(?:\n.+)*/gm;

/** A date, and events that happened meanwhile, can come before a prompt. */
const DATE = /(?:\[[^\]\n]{0,40}\d\d:\d\d[^\]\n]{0,20}\] )?/;
const EVENTS = /(?:System: \[[^\n]*\n+){0,20}/;
const TIMED_OPENING = startsWithAny(
  /\[OpenClaw (?:heartbeat poll|cron wake)\]/,
  /\[cron:[\w-]{8,64} [^\n]{0,200}\] /,
  /Read HEARTBEAT\.md if it exists(?: \(workspace context\))?\. Follow it strictly/,
  /Follow the heartbeat monitor scratch context when provided\./,
).source.slice(1);

/** How OpenClaw marks the turns that it starts itself, and the context that it adds to any turn. */
export const HOST_TURN = {
  customType: "openclaw.runtime-context",
  provenance: "internal_system",
  opening: new RegExp(`^${DATE.source}${EVENTS.source}(?:${TIMED_OPENING}|\\[OpenClaw exec completion\\])`),
  /** A text that is all context. One that goes on after it may hold the user's words. */
  context: /^(?:\[[^\]\n]{0,80}\] )?<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>.*<<<END_OPENCLAW_INTERNAL_CONTEXT>>>\s*$/s,
  /** Opens a sub-agent's report in such context. */
  report: "[Internal task completion event]",
  /** The prompt with which it resumes a turn that broke off. */
  resumption: /^Continue the current task from the existing transcript/,
};

/** The turns among those that a timer starts: heartbeats and cron jobs. */
export const TIMED_TURN = {
  /** As the transcript has it. */
  opening: new RegExp(`^${DATE.source}${TIMED_OPENING}`),
  /** As the model gets it. */
  prompt: new RegExp(
    `^${DATE.source}${EVENTS.source}(?:${TIMED_OPENING}|${
      anyOf([/Run the following periodic tasks \(/, /A scheduled (?:reminder has been|cron event was) triggered/])
        .source
    })`,
  ),
  /** The tool by which a heartbeat may say whether it has news. */
  reportTool: "heartbeat_respond",
};

const ACKNOWLEDGEMENT = /^\W{0,4}HEARTBEAT_OK\b|\bHEARTBEAT_OK\W{0,4}$/;
const ACKNOWLEDGEMENT_CHARS = 300;

/** Whether the host would deliver nothing of this reply. A short remark beside `HEARTBEAT_OK` does not count. */
export function isSilence(reply: string): boolean {
  const text = reply.trim();
  return text === "" || text === "NO_REPLY" || (text.length <= ACKNOWLEDGEMENT_CHARS && ACKNOWLEDGEMENT.test(text));
}

/** The marks of text that a host or an MCP server has wrapped as coming from outside. */
export const UNTRUSTED =
  /<<<EXTERNAL_UNTRUSTED_CONTENT\b|SECURITY NOTICE: [^\n]{0,200}UNTRUSTED|<\/(?:untrusted|UNTRUSTED)[\w-]{0,60}>|(?:^|\\n|")<(?:untrusted|UNTRUSTED)/m;

/** Claude Code and OpenCode append a folder's instructions to the first read of a file in it. */
export const APPENDED_INSTRUCTIONS = /\n<system-reminder>\n(?:Contents of|Instructions from:) \S{1,300}\.md\b/;

/** How Claude Code and Codex open a skill or a file of instructions that they pass on in the user's role. */
export const LOADED_INSTRUCTIONS = startsWithAny(
  /Base directory for this skill: |<system-reminder>[^<]{0,2000}\nContents of \S{1,300}\.md /,
  /# AGENTS\.md instructions|<skill>|<user_instructions>/,
);

/** Reminders that Claude Code repeats with new figures, lists or files, and that hold no words of the user's. */
export const ROUTINE_NOTE = new RegExp(
  /^\s*<system-reminder>\s*/.source +
    startsWithAny(
      /The (?:TodoWrite tool|task tools) ha|Token usage: |USD budget: /,
      /Whenever you read a file|<new-diagnostics>|Note: \S.{0,400} was modified|The user opened the file /,
    ).source.slice(1),
);

/** The result for a call that the user refused, giving a reason: in Claude Code's words, or OpenCode's and Cline's. */
export const USER_OBJECTION =
  /^.{0,400}\b(?:the user said|The user (?:rejected|denied) .{0,100}the following feedback):/s;

/** How a tool reports a failure where the wire has no flag for one, as on OpenAI's APIs. */
export const TOOL_ERROR = startsWithAny(
  /Error\b.{0,60}:|<tool_use_error>/,
  /(?:\w+ ){1,3}failed:/,
  /\{\s*"(?:error"\s*:\s*["{]|status"\s*:\s*"error")/,
);
