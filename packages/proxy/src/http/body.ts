import type { Readable, Transform } from "node:stream";
import zlib from "node:zlib";
import { LIMITS, moreThan } from "@contextclaw/core";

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

/** The most that the proxy holds of one body, before and after decompression. */
export const BODY_LIMIT = LIMITS.bodyBytes;

export const OVER_LIMIT = `its body is over the limit of ${BODY_LIMIT / 1024 / 1024} MiB`;

/** Those inside strings count too, since a call's arguments can be JSON in a string. */
export function assertFewBrackets(bytes: Buffer): void {
  if (bytes.length <= LIMITS.bodyBrackets) return;
  let count = 0;
  for (const bracket of Buffer.from("[{"))
    for (let at = bytes.indexOf(bracket); at >= 0; at = bytes.indexOf(bracket, at + 1))
      if (++count > LIMITS.bodyBrackets) throw new Error(`its body ${moreThan(LIMITS.bodyBrackets, "brackets")}`);
}

/** Reads to the end, or to just past the limit. In that case the rest is still in the paused stream. */
export function readBody(stream: Readable): Promise<{ bytes: Buffer; whole: boolean }> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = [];
    let size = 0;
    const finish = (whole: boolean) => {
      stream.off("data", onData).off("end", onEnd);
      resolve({ bytes: Buffer.concat(chunks), whole });
      chunks = [];
    };
    const onEnd = () => finish(true);
    const onData = (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= BODY_LIMIT) return;
      stream.pause();
      finish(false);
    };
    stream.on("data", onData).on("end", onEnd).on("error", reject);
  });
}

export async function decodeBody(bytes: Buffer, encoding: string | undefined): Promise<Buffer> {
  if (!encoding || isPlain(encoding)) return bytes;
  const decoder = decoderFor(encoding);
  decoder.end(bytes);
  const decoded = await readBody(decoder);
  decoder.destroy();
  if (!decoded.whole) throw new Error(OVER_LIMIT);
  return decoded.bytes;
}
