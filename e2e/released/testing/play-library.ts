/** An agent loop on the engine's own messages, which are OpenClaw's. */
import type { AssembleRequest, Engine, Message, ToolCall } from "contextclaw";
import { type Clock, createMeter, numbered, RECALL, type Sent, type Turn } from "./script.ts";

export interface Stage {
  engine: Engine;
  clock: Clock;
  sessionId: string;
}

export interface LibraryOptions extends Partial<AssembleRequest> {
  /** It grows as the conversation goes on. */
  history?: Message[];
}

export async function playLibrary(turns: Turn[], stage: Stage, options: LibraryOptions = {}): Promise<Sent[]> {
  const { engine, clock, sessionId } = stage;
  const { history = [], ...request } = { model: "claude-sonnet-4-6", ...options };
  const meter = createMeter();
  const sent: Sent[] = [];
  let view: Message[] = [];
  let report: Sent["report"];

  async function assemble(prompt?: string): Promise<void> {
    const assembled = await engine.assemble({
      sessionId,
      messages: [...history],
      prompt,
      writeGuard: true,
      ...request,
    });
    [view, report] = [[...assembled.messages], assembled.report];
  }

  function add(message: Message): void {
    const stamped = { ...message, timestamp: clock.now() };
    history.push(stamped);
    view.push(stamped);
  }

  for (const { user, image, pauseMinutes, replies } of numbered(turns, history.length + 1)) {
    clock.pass(pauseMinutes);
    if (request.cadence === "turn") await assemble(user);
    add({
      role: "user",
      content: image
        ? [
            { type: "text", text: user },
            { type: "image", ...image },
          ]
        : user,
    });
    for (const { thinking, text, calls } of replies) {
      if (request.cadence !== "turn") await assemble();
      sent.push({ body: JSON.stringify(view), report });
      report = undefined;
      const blocks: ToolCall[] = calls.map(({ id, name, args }) => ({ type: "toolCall", id, name, arguments: args }));
      const content = [
        ...(thinking ? [{ type: "thinking", thinking: thinking.text, thinkingSignature: thinking.signature }] : []),
        ...(text ? [{ type: "text", text }] : []),
        ...blocks,
      ];
      add({ role: "assistant", content, model: request.model, usage: meter(JSON.stringify(view)) });
      clock.pass(0.25);
      for (const [at, { id, name, args, output, failed }] of calls.entries()) {
        const block = typeof output === "string" ? { type: "text", text: output } : { type: "image", ...output };
        const answer =
          name === RECALL
            ? await engine.answerRecall({ sessionId, arguments: args })
            : { content: [block], isError: failed };
        const result = { role: "toolResult", toolCallId: id, toolName: name, ...answer };
        add(await engine.admit({ sessionId, call: blocks[at], result }));
      }
    }
  }
  return sent;
}
