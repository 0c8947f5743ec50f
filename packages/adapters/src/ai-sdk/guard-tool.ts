import { pointersIn, visitLeaves } from "@contextclaw/core";
import type { ToolSet } from "ai";
import type { Bridge } from "../bridge.ts";
import { argumentsOf, jsonParts, reportsFailure } from "../parts.ts";

type AnyTool = ToolSet[string];
type Execute = (input: unknown, options: { toolCallId: string }) => unknown;

export interface ToolScope {
  bridge: Bridge;
  sessionId: string;
  /** Whether the latest request offered the recall tool. */
  canRecall: boolean;
}

const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof (value as AsyncIterable<unknown> | undefined)?.[Symbol.asyncIterator] === "function";

/** A copy of the tool that passes its calls through the write guard, and its output through `admit`. */
export function guardTool(name: string, tool: AnyTool, scope: ToolScope): AnyTool {
  const execute = tool.execute?.bind(tool) as Execute | undefined;
  if (!execute) return tool;
  const { bridge, sessionId } = scope;

  const guarded: Execute = (input, options) => {
    const call = { id: options.toolCallId, name, arguments: argumentsOf(input) };
    const admit = async (output: unknown) => {
      const read = () => {
        const parts = jsonParts(output, ["output"]);
        return parts
          ? [{ role: "toolResult", toolCallId: call.id, toolName: name, isError: reportsFailure(output), parts }]
          : [];
      };
      const arrival = { sessionId, calls: [call], result: { output }, dialect: { read }, canRecall: scope.canRecall };
      return (await bridge.admit(arrival)).output;
    };
    // The SDK must learn at once whether a tool streams, so only a call that could hold a stub waits for the guard.
    if (!mentionsPointer(input)) {
      const output = execute(input, options);
      return isStream(output) ? admitLast(output, admit) : Promise.resolve(output).then(admit);
    }
    return bridge.refusal(sessionId, call).then(async (refusal) => {
      if (refusal) throw new Error(refusal);
      const output = await execute(input, options);
      return admit(isStream(output) ? await lastOf(output) : output);
    });
  };
  // Descriptors, because a tool can carry getters and hidden marks of the SDK.
  const descriptors = { ...Object.getOwnPropertyDescriptors(tool), execute: { value: guarded, enumerable: true } };
  return Object.create(Object.getPrototypeOf(tool), descriptors);
}

function mentionsPointer(input: unknown): boolean {
  let found = false;
  visitLeaves(input, (leaf) => {
    found ||= typeof leaf === "string" && pointersIn(leaf).length > 0;
  });
  return found;
}

/** The last value of a streaming tool is its result. */
async function* admitLast(outputs: AsyncIterable<unknown>, admit: (output: unknown) => Promise<unknown>) {
  let last: unknown;
  for await (last of outputs) yield last;
  const admitted = await admit(last);
  if (admitted !== last) yield admitted;
}

async function lastOf(outputs: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const output of outputs) last = output;
  return last;
}
