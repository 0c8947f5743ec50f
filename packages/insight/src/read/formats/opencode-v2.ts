/** OpenCode 2 keeps a message and its parts in one object. This spells it as version 1 does, which has the reader. */
import { type Json, type OpenCodeMessage, objectOf, objectsOf } from "@contextclaw/wire";
import { stringOf } from "../fields.ts";

const asFile = ({ uri, mime }: Json): Json => ({ type: "file", url: uri, mime });

function partOf(part: Json): Json {
  if (part.type !== "tool") return part;
  const { content, error, ...state } = objectOf(part.state);
  const items = objectsOf(content);
  const output = items.flatMap(({ text }) => stringOf(text) ?? []).join("\n");
  const attachments = items.filter(({ type }) => type === "file").map(asFile);
  return {
    type: "tool",
    callID: part.id,
    tool: part.name,
    state: { ...state, output, attachments, error: objectOf(error).message },
  };
}

const texts = (...all: unknown[]): Json[] => all.flatMap((text) => (stringOf(text) ? { type: "text", text } : []));

/** Undefined for what is never sent to the model, such as a change of agent. */
export function fromVersion2(message: Json): OpenCodeMessage | undefined {
  const { id, type, time, tokens, cost, error, finish, status = "completed" } = message;
  const { id: modelID, providerID } = objectOf(message.model);
  const reply = { id, role: "assistant", time, modelID, providerID, tokens, cost, error, finish };
  if (type === "assistant") return { info: reply, parts: objectsOf(message.content).map(partOf) };
  if (type === "compaction") {
    const info = { ...reply, summary: true, finish: status === "completed" };
    return { info, parts: texts(message.summary || "(kept by the provider)", message.recent) };
  }
  const output = objectOf(message.output).output ?? message.output;
  const parts = [...texts(message.text, message.command, output), ...objectsOf(message.files).map(asFile)];
  return parts.length > 0 ? { info: { id, role: "user", time }, parts } : undefined;
}
