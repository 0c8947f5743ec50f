/** What Claude Code adds to a conversation beside the user's words: listings, files, reminders and hooks' output. */
import { type ContentType, estimateTokens, textOf } from "@contextclaw/core";
import {
  type Json,
  objectOf,
  objectsOf,
  type PrefixPart,
  SKILL_LISTING,
  SYSTEM_PROMPT,
  splitInstructions,
  stringOf,
  toolNamePart,
  toolParts,
} from "@contextclaw/wire";
import type { RecordedMessage } from "../../session.ts";
import { listOf, timeOf } from "../fields.ts";
import type { PrefixTally } from "../prefix-tally.ts";
import { blocksFrom } from "./content.ts";

interface Kind {
  label: string;
  type?: ContentType;
  /** What the model was sent of it. Only newer versions record the exact wording, in `rendered`. */
  sent?(attachment: Json): unknown;
  /** What it adds to the prefix, by subject. `text` is all that was sent. */
  parts?(attachment: Json, text: string): [subject: string, part: PrefixPart][];
}

const sized = (kind: PrefixPart["kind"], name: unknown, text: unknown): PrefixPart => ({
  kind,
  name: stringOf(name),
  tokens: estimateTokens(stringOf(text)),
});

const contentsOf = (list: unknown): unknown[] => objectsOf(list).map((each) => each.content ?? each.subject);

const linesOf = (list: unknown): string => listOf(list).map(stringOf).join("\n");

const hookParts: Kind["parts"] = ({ hookEvent, command }, text) => {
  const name = stringOf(command) || "SessionStart";
  return hookEvent === "SessionStart" ? [[name, sized("hook", name, text)]] : [];
};

const KINDS: Record<string, Kind> = {
  instructions: {
    label: "instruction files",
    parts: ({ files }) => objectsOf(files).map(({ path, content }) => [stringOf(path), sized("memory", path, content)]),
  },
  skill_listing: {
    label: SKILL_LISTING,
    sent: ({ content }) => content,
    parts: ({ isInitial }, text) => (isInitial === false ? [] : [["", sized("skills", SKILL_LISTING, text)]]),
  },
  agent_listing_delta: {
    label: "agent listing",
    sent: ({ addedLines }) => linesOf(addedLines),
    parts: ({ isInitial }, text) => (isInitial === false ? [] : [["", sized("agents", "agent listing", text)]]),
  },
  deferred_tools_delta: {
    label: "names of deferred tools",
    sent: ({ addedLines }) => linesOf(addedLines),
    parts: ({ addedNames }) =>
      listOf(addedNames)
        .map(stringOf)
        .map((name) => [name, toolNamePart(name)]),
  },
  mcp_instructions_delta: {
    label: "instructions of MCP servers",
    sent: ({ addedBlocks }) => linesOf(addedBlocks),
    parts: ({ addedNames, addedBlocks }) =>
      listOf(addedNames).map((name, at) => [stringOf(name), sized("mcp", name, listOf(addedBlocks)[at])]),
  },
  hook_success: {
    label: "hook output",
    // The output of other hooks is shown only to the user.
    sent: ({ hookEvent, content }) => (hookEvent === "SessionStart" || hookEvent === "UserPromptSubmit") && content,
    parts: hookParts,
  },
  hook_additional_context: {
    label: "hook output",
    sent: ({ content }) => linesOf(content),
    parts: hookParts,
  },
  hook_blocking_error: { label: "hook error", sent: ({ blockingError }) => objectOf(blockingError).blockingError },
  nested_memory: { label: "instruction file", sent: ({ content }) => objectOf(content).content },
  relevant_memories: { label: "recalled memories", sent: ({ memories }) => linesOf(contentsOf(memories)) },
  invoked_skills: { label: "skills in use", sent: ({ skills }) => linesOf(contentsOf(skills)) },
  task_reminder: { label: "task reminder", sent: ({ content }) => linesOf(contentsOf(content)) },
  todo_reminder: { label: "task reminder", sent: ({ content }) => linesOf(contentsOf(content)) },
  plan_file_reference: { label: "plan", sent: ({ planContent }) => planContent },
  queued_command: { label: "queued message", type: "user-message", sent: ({ prompt }) => prompt },
  file: {
    label: "attached file",
    type: "tool-file-read",
    sent: ({ content }) => objectOf(objectOf(content).file).content,
  },
  edited_text_file: { label: "changed file", type: "tool-file-read", sent: ({ snippet }) => snippet },
  selected_lines_in_ide: { label: "selected lines", type: "tool-file-read", sent: ({ content }) => content },
  directory: { label: "attached folder", type: "tool-search-result", sent: ({ content }) => content },
  remote_session_change: { label: "commit attribution" },
  model: { label: "model name" },
};

/** The attachment as a message, if the model was sent it. Its parts of the prefix go to `prefix`. */
export function readAttachment(entry: Json, prefix: PrefixTally): RecordedMessage | undefined {
  const attachment = objectOf(entry.attachment);
  const name = stringOf(attachment.type);
  const kind = (Object.hasOwn(KINDS, name) && KINDS[name]) || { label: name.replaceAll("_", " ") || "attachment" };
  const sent = entry.rendered ? contentsOf(entry.rendered).flat() : kind.sent?.(attachment);
  const content = blocksFrom(sent);
  if (content.length === 0) return undefined;
  const parts = kind.parts?.(attachment, textOf({ role: "custom", content })) ?? [];
  for (const [subject, part] of parts) prefix.state(`${name} ${subject}`, [part], true);
  const path = stringOf(attachment.filename ?? attachment.path) || undefined;
  const detail = path ?? stringOf(attachment.hookName);
  const added = { label: detail ? `${kind.label}: ${detail}` : kind.label, type: kind.type, path };
  // The engine never folds a system message, and a host keeps these for the whole session.
  return { role: parts.length > 0 ? "system" : "custom", content, timestamp: timeOf(entry.timestamp), added };
}

/** Newer versions record the system prompt and the tools: as a request's shape, or before that as an attachment. */
export function readPromptSnapshot(entry: Json, prefix: PrefixTally): void {
  const { system, systemPrompt = system, tools } = objectOf(entry.shape ?? entry.attachment);
  const text = textOf({ role: "system", content: blocksFrom(systemPrompt) });
  if (text) prefix.state(SYSTEM_PROMPT, splitInstructions(text));
  if (tools) prefix.state("tools", toolParts(objectsOf(tools).map((tool) => tool.schema ?? tool)));
}
