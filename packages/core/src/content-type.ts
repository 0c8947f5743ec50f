export const CONTENT_TYPES = [
  "system-prompt",
  "user-message",
  "assistant-reply",
  "tool-file-read",
  "tool-cmd-output",
  "tool-search-result",
  "image-media",
  "config-dump",
  "error-trace",
  "json-schema",
  "tool-generic",
] as const;

export type ContentType = (typeof CONTENT_TYPES)[number];
