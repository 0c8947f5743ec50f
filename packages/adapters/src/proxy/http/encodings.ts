import type { Transform } from "node:stream";
import zlib from "node:zlib";

const DECODERS = new Map<string, (() => Transform) | undefined>([
  ["gzip", zlib.createGunzip],
  ["x-gzip", zlib.createGunzip],
  ["deflate", zlib.createInflate],
  ["br", zlib.createBrotliDecompress],
  // Absent before Node 22.15.
  ["zstd", zlib.createZstdDecompress],
]);

export const isPlain = (encoding: string | undefined): boolean => !encoding || encoding.toLowerCase() === "identity";

export function decoderFor(encoding: string): Transform {
  const create = DECODERS.get(encoding.trim().toLowerCase());
  if (!create) throw new Error("this Node cannot read its content encoding");
  return create();
}

/** An Accept-Encoding without what this Node cannot read, since such a reply could not be metered. */
export function readableEncodings(accepted: string): string {
  const offers = accepted.split(",");
  const kept = offers.filter((offer) => {
    const name = offer.replace(/;.*/, "").trim().toLowerCase();
    return name === "identity" || DECODERS.get(name);
  });
  return kept.join(",").trim() || "identity";
}
