import { RECALL_TOOL_NAME } from "./pointer.ts";

/** The recall tool, for any framework. `parameters` is a JSON Schema. It is sent with every request, so it is short. */
export const RECALL_TOOL = {
  name: RECALL_TOOL_NAME,
  description:
    "Get back text or an image that a [contextclaw…] marker stands for, as it was then. Give its id, and a line range or " +
    "pattern if part is enough. Without an id, give a query to search all that was omitted. For a file's current " +
    "content, read the file.",
  parameters: {
    type: "object" as const,
    properties: {
      id: { type: "string" as const, description: "cc_ and 12 hex digits" },
      startLine: { type: "integer" as const },
      endLine: { type: "integer" as const },
      pattern: { type: "string" as const, description: "Regular expression" },
      page: { type: "integer" as const, description: "Of a long answer, from 1" },
      query: { type: "string" as const },
    },
    additionalProperties: false,
  },
};

/** For the system prompt, where a host has a place for it. */
export const SYSTEM_ADDITION =
  "Old content in this conversation may be replaced by a [contextclaw…] marker. Nothing is lost: call " +
  `${RECALL_TOOL_NAME} with its id when you need what it omits, instead of guessing. Never copy a marker into a file or a tool call.`;
