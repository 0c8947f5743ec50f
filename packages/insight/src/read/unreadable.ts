import { ContextClawError } from "@contextclaw/core";
import type { Source } from "../sources/source.ts";

export const unreadable = (path: string, why: string, cause?: unknown): ContextClawError =>
  new ContextClawError("INVALID_INPUT", `${path}: ${why}`, { cause });

/** Kept apart because a folder may hold any number of such files, and they deserve no warning there. */
export class NoTranscript extends ContextClawError {
  constructor(path: string, why: string) {
    const known =
      "OpenClaw, pi, OpenCode, Claude Code, Codex and Gemini CLI transcripts, and OpenAI or Anthropic message lists";
    super("INVALID_INPUT", `${path} is not a transcript: ${why}. Known formats: ${known}.`);
  }
}

/** Fields that stand near the start of each format's files, without their white space. */
const OPENINGS = [
  /"parentUuid":|"type":"(?:file-history-snapshot|queue-operation)"/, // Claude Code
  /"type":"session(?:_meta)?",/, // OpenClaw, pi, Codex
  /"sessionId":"[^"]*","projectHash":/, // Gemini CLI
  /"info":\{"id":"ses_/, // OpenCode
  /\{"role":"(?:system|developer|user)",/, // A message list
];
export const OPENING_BYTES = 2048;

export function startsLikeTranscript(head: Buffer): boolean {
  // Without its zero bytes, UTF-16 reads as ASCII.
  const text = head.toString("latin1", 0, OPENING_BYTES).replace(/[\s\0]/g, "");
  return OPENINGS.some((opening) => opening.test(text));
}

/** For a file that cannot be parsed. Its place or its first bytes tell a damaged transcript from any other file. */
export const unparsable = ({ path, inAgentFolder }: Source, head: Buffer, why: string): ContextClawError =>
  inAgentFolder || startsLikeTranscript(head) ? unreadable(path, why) : new NoTranscript(path, why);

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  Z_DATA_ERROR: "its gzip data is damaged",
};

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message;
}
