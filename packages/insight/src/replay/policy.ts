import type { Message, ToolCall } from "@contextclaw/core";

/** Whatever decides what the model is sent: the engine, or a baseline. One policy serves one stretch. */
export interface Policy {
  admit?(call: ToolCall, result: Message, now: number): Promise<Message>;
  assemble(request: {
    messages: readonly Message[];
    now: number;
    prompt?: string;
  }): readonly Message[] | Promise<readonly Message[]>;
}
