import { pointerOf, type StoredItem } from "../pointer.ts";
import { describeCall } from "../tools/describe-call.ts";
import { openEnvelope } from "../tools/envelope.ts";
import { createYielder } from "../yield.ts";
import { type CompressRequest, compressOutput } from "./compress-output.ts";
import { partsOf, withoutColour } from "./lines.ts";

export interface ShrinkRequest extends CompressRequest {
  redact(text: string): string;
  /** The marker's last sentence. */
  howToRecall(id: string): string;
}

export interface Shrunk {
  text: string;
  /** Must be durably stored before `text` is shown. */
  item?: StoredItem;
}

/** The shorter text for one tool result, if there is one. Rejects if a filter throws, or fails the fidelity check. */
export async function shrink(options: ShrinkRequest): Promise<Shrunk | undefined> {
  const request = { yieldIfBusy: createYielder(), ...options };
  const { output: raw, redact } = request;
  const plain = await compress(request, raw);
  if (!plain) return undefined;
  // Filter the masked text: a secret that lost its first line would slip past the host's own masking.
  const masked = await mask(raw, request);
  const compressed = masked === raw ? plain : await compress(request, masked);
  if (!compressed) return undefined;

  const item = compressed.lossy ? itemOf(masked, redact(request.command)) : undefined;
  const text = compressed.render(item && request.howToRecall(item.id));
  return text.length < raw.length ? { text, item } : undefined;
}

async function compress(request: CompressRequest, text: string) {
  const { head, output, tail, unsuccessful } = openEnvelope(text);
  const compression = await compressOutput({ ...request, output, succeeded: request.succeeded && !unsuccessful });
  if (compression.kept === "unfaithful")
    throw new Error(`The fidelity check refused a result: ${compression.problem}.`);
  if (compression.kept) return undefined;
  return { lossy: compression.lossy, render: (howToRecall?: string) => head + compression.render(howToRecall) + tail };
}

/** A colour code in or before a secret hides it from redaction. If so, the colours go from the original too. */
async function mask(text: string, { redact, yieldIfBusy }: Required<ShrinkRequest>): Promise<string> {
  const decolour = async (coloured: string) => {
    let plain = "";
    for (const part of partsOf(coloured)) {
      await yieldIfBusy();
      plain += withoutColour(part);
    }
    return plain;
  };
  const masked = redact(text);
  const colourless = await decolour(text);
  if (colourless === text) return masked;
  const maskedColourless = redact(colourless);
  return maskedColourless === (await decolour(masked)) ? masked : maskedColourless;
}

function itemOf(text: string, command: string): StoredItem {
  const original = { kind: "text", text } as const;
  const { label } = describeCall({ name: "exec", arguments: { command } });
  return { id: pointerOf(original), type: "tool-cmd-output", label, onlyCopy: true, original };
}
