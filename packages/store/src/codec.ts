import { crc32 } from "node:zlib";
import { ContextClawError, checksumOf, type Original } from "@contextclaw/core";

const CRC_BYTES = 4;

/** JSON behind a checksum, since neither LevelDB nor Redis checks what it reads. JSON escapes lone surrogates. */
export function encodeRecord(value: unknown): Buffer {
  const bytes = Buffer.from(" ".repeat(CRC_BYTES) + JSON.stringify(value));
  bytes.writeUInt32BE(crc32(bytes.subarray(CRC_BYTES)));
  return bytes;
}

export const isWholeRecord = (bytes: Buffer): boolean =>
  bytes.length > CRC_BYTES && bytes.readUInt32BE() === crc32(bytes.subarray(CRC_BYTES));

export const damagedRecord = (key: string): ContextClawError =>
  new ContextClawError("STORE_CORRUPT", `The store's record ${key} is damaged. Run \`contextclaw doctor --repair\`.`);

export function decodeRecord<T>(key: string, bytes: Buffer | undefined): T | undefined {
  if (!bytes) return undefined;
  if (!isWholeRecord(bytes)) throw damagedRecord(key);
  return JSON.parse(bytes.toString("utf8", CRC_BYTES));
}

/** "T" and UTF-8 where that loses nothing, else "J" and JSON. */
export const encodeOriginal = (original: Original): Buffer =>
  Buffer.from(
    original.kind === "text" && original.text.isWellFormed() ? `T${original.text}` : `J${JSON.stringify(original)}`,
  );

/** Undefined unless the bytes are what was saved. */
export function decodeOriginal(bytes: Buffer | undefined, checksum: string): Original | undefined {
  if (!bytes) return undefined;
  try {
    const text = bytes.toString("utf8", 1);
    const original: Original = bytes.toString("latin1", 0, 1) === "T" ? { kind: "text", text } : JSON.parse(text);
    return checksumOf(original) === checksum ? original : undefined;
  } catch {
    return undefined;
  }
}
