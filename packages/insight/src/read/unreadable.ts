import { ContextClawError } from "@contextclaw/core";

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
