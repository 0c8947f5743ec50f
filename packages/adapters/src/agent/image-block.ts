import type { ImageBlock } from "@contextclaw/core";

const DATA_URL = /^data:(image\/[\w.+-]+);base64,/;

/** From base64, a data URL or bytes. Undefined for a link, whose bytes cannot be saved, and for other media. */
export function imageBlock(source: unknown, mimeType?: unknown): ImageBlock | undefined {
  const [prefix, named] = (typeof source === "string" && DATA_URL.exec(source)) || [];
  if (prefix && named) return { type: "image", data: (source as string).slice(prefix.length), mimeType: named };
  if (typeof mimeType !== "string" || !mimeType.startsWith("image/")) return undefined;
  if (source instanceof Uint8Array) return { type: "image", data: Buffer.from(source).toString("base64"), mimeType };
  const isBase64 = typeof source === "string" && !source.slice(0, 16).includes(":");
  return isBase64 ? { type: "image", data: source, mimeType } : undefined;
}
