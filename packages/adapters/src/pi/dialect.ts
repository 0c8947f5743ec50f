/** pi's messages have the engine's own shape, bar the commands that the user runs with `!`. */
import { blocksOf, isText } from "@contextclaw/core";
import { type Dialect, type Mapped, type Part, textPart } from "@contextclaw/wire";
import type { PiMessage } from "./pi-types.ts";

function partsOf(message: PiMessage): Part[] {
  const { role, content, command, output = "" } = message;
  if (role === "bashExecution") return [textPart(`${command}\n${output}`, ["output"], ["output"])];
  return blocksOf(message).map((block, at) => ({
    block,
    write: (changed) =>
      typeof content === "string"
        ? [{ path: ["content"], value: changed && isText(changed) ? changed.text : content }]
        : [{ path: ["content", at], value: changed }],
  }));
}

/** `warmedAt` is when pi last refreshed the cache by itself. The newest reply is dated then, since the cache lives from it. */
export function piDialect(history: readonly PiMessage[] = [], warmedAt = 0): Dialect<PiMessage> {
  const newest = history.findLast(({ role }) => role === "assistant");
  return {
    can: { drop: true, insert: true, fold: true },
    read(message): Mapped[] {
      const { content: _content, ...fields } = message;
      if (message === newest && warmedAt > (fields.timestamp ?? 0)) fields.timestamp = warmedAt;
      return message.excludeFromContext ? [] : [{ ...fields, parts: partsOf(message) }];
    },
    inserted: (message) => [message],
  };
}
