import { isText, RECALL_TOOL, textOf } from "@contextclaw/core";
import { jsonSchema } from "ai";
import type { ToolScope } from "./guard-tool.ts";
import type { RecallTool } from "./recall-tool-type.ts";

export function recallTool({ bridge, sessionId }: ToolScope): RecallTool {
  return {
    description: RECALL_TOOL.description,
    inputSchema: jsonSchema(RECALL_TOOL.parameters as Parameters<typeof jsonSchema>[0]),
    async execute(input: unknown) {
      const { content, isError } = await bridge.recall(sessionId, input);
      const text = textOf({ role: "toolResult", content });
      if (isError) throw new Error(text);
      return content.every(isText) ? text : content;
    },
    toModelOutput({ output }) {
      if (typeof output === "string") return { type: "text", value: output };
      const value = output.map((block) =>
        block.type === "text"
          ? block
          : { type: "file" as const, mediaType: block.mimeType, data: { type: "data" as const, data: block.data } },
      );
      return { type: "content", value };
    },
  };
}
