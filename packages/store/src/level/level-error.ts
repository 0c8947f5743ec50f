import { ContextClawError, type ErrorCode, isContextClawError, messageOf } from "@contextclaw/core";

const CAUSES: [RegExp, ErrorCode, string][] = [
  [/ENOSPC|EDQUOT|EFBIG|No space left|quota exceeded|File too large/i, "STORE_FULL", "has no room: the disk is full"],
  [
    /EROFS|EACCES|EPERM|Read-only file system|Permission denied|not permitted|Access is denied/i,
    "STORE_READ_ONLY",
    "is read-only, or belongs to another user",
  ],
  [
    /Corruption|(\.ldb|\.sst|MANIFEST-\d+): (No such|Invalid argument)/,
    "STORE_CORRUPT",
    "is corrupt; run `contextclaw doctor --repair`",
  ],
];

const rootOf = (error: unknown): unknown => (error instanceof Error && error.cause ? rootOf(error.cause) : error);

export function levelError(error: unknown, folder: string): ContextClawError {
  if (isContextClawError(error)) return error;
  const detail = messageOf(rootOf(error)).replaceAll(`${folder}/`, "");
  const [, code = "STORE_UNAVAILABLE", cause = "cannot be used"] = CAUSES.find(([sign]) => sign.test(detail)) ?? [];
  return new ContextClawError(code, `The store at ${folder} ${cause} (${detail}).`, { cause: error });
}

export function isHeldElsewhere(error: unknown): boolean {
  const root = rootOf(error);
  return root instanceof Error && "code" in root && root.code === "LEVEL_LOCKED";
}

export const corruption = (folder: string, detail: string): ContextClawError =>
  levelError(new Error(`Corruption: ${detail}`), folder);

export const locked = (folder: string, waitMs: number): ContextClawError =>
  new ContextClawError(
    "STORE_LOCKED",
    `The store at ${folder} is locked by another process, which did not let go within ${waitMs} ms.`,
  );
