export type ErrorCode =
  | "INVALID_SETTING"
  | "INVALID_INPUT"
  | "ENGINE_CLOSED"
  | "UNKNOWN_POINTER"
  | "PURGED"
  | "DAMAGED_ITEM"
  | "POINTER_COLLISION"
  | "STORE_LOCKED"
  | "STORE_FULL"
  | "STORE_READ_ONLY"
  | "STORE_CORRUPT"
  | "STORE_TOO_NEW"
  | "STORE_UNAVAILABLE";

/** An expected failure. `code` is stable; the message names the cause and is fit to show as it is. */
export class ContextClawError extends Error {
  override readonly name = "ContextClawError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** By name, since a host can load several copies of this module. */
export const isContextClawError = (error: unknown): error is ContextClawError =>
  error instanceof Error && error.name === "ContextClawError";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
