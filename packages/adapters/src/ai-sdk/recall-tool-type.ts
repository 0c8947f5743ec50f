/** Apart from the tool itself, so that the released declarations reach nothing but the public types. */
import type { ToolAnswer } from "@contextclaw/core/public";
import type { Tool } from "ai";

/** Its output is text, or the blocks of an answer that holds an image. */
export type RecallTool = Tool<unknown, string | ToolAnswer["content"]>;
