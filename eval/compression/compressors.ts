import { tmpdir } from "node:os";
import { type CompressionLevel, type Message, textOf } from "@contextclaw/core";
import { createEngine } from "@contextclaw/engine";
import { createTokenjuiceOpenClawEmbeddedExtension } from "tokenjuice/openclaw";
import type { Sample } from "./samples.ts";

type Run = Pick<Sample, "command" | "exitCode" | "output">;
export type Compressor = (run: Run) => Promise<string>;

const resultOf = ({ output, exitCode }: Run) => ({
  role: "toolResult",
  toolName: "exec",
  content: [{ type: "text", text: output }],
  details: { status: "completed", exitCode },
});

/** `engine.admit`, with a new conversation for each output. A fault ends the benchmark. */
async function contextClaw(compression: CompressionLevel): Promise<Compressor> {
  const faults: string[] = [];
  const engine = await createEngine({ store: "memory", compression, onWarning: (warning) => faults.push(warning) });
  let sessions = 0;
  return async (run) => {
    const call = { type: "toolCall", id: "call", name: "exec", arguments: { command: run.command } } as const;
    const admitted = await engine.admit({ sessionId: `${compression}-${sessions++}`, call, result: resultOf(run) });
    if (faults.length > 0) throw new Error(`${run.command}: ${faults[0]}`);
    return textOf(admitted);
  };
}

/** Its own OpenClaw extension, as shipped. */
function tokenjuice(): Compressor {
  process.env.TOKENJUICE_STATS = "off";
  const handlers: ((event: unknown, context: { cwd: string }) => unknown)[] = [];
  createTokenjuiceOpenClawEmbeddedExtension()({ on: (_event, handler) => handlers.push(handler) });
  return async (run) => {
    const changed = await handlers[0]?.({ ...resultOf(run), input: { command: run.command } }, { cwd: tmpdir() });
    return changed ? textOf(changed as Message) : run.output;
  };
}

export const COMPRESSORS = { safe: await contextClaw("safe"), eco: await contextClaw("eco"), tokenjuice: tokenjuice() };
export type CompressorName = keyof typeof COMPRESSORS;
export const NAMES = Object.keys(COMPRESSORS) as CompressorName[];
