import type { ContextType } from "@contextclaw/insight";
import type { Bucket, MarkKind } from "../../contract.ts";

/** Any two paints of a chart differ in texture, or in colour under each kind of colour blindness. */
export interface Paint {
  name: string;
  light: string;
  dark: string;
  texture?: "rising" | "falling" | "dots" | "grid";
}

/** In the order of the stack, from the bottom. */
export const TYPE_PAINTS: Record<ContextType, Paint> = {
  "system-prompt": { name: "System and tools", light: "#c3c9d4", dark: "#3d4554" },
  "user-message": { name: "User", light: "#f7d560", dark: "#f7dc6f" },
  "assistant-reply": { name: "Assistant", light: "#25378c", dark: "#c3cfff" },
  "tool-file-read": { name: "File reads", light: "#4180f0", dark: "#3570e6" },
  "tool-cmd-output": { name: "Commands", light: "#35b095", dark: "#36bfa3" },
  "tool-search-result": { name: "Searches", light: "#e2742c", dark: "#e2742c" },
  "tool-generic": { name: "Other tools", light: "#a45fc4", dark: "#a45fc4", texture: "dots" },
  "error-trace": { name: "Errors", light: "#d63c55", dark: "#e0506a", texture: "rising" },
  "config-dump": { name: "Config", light: "#8a7350", dark: "#9c8560", texture: "falling" },
  "json-schema": { name: "Schemas", light: "#5f8296", dark: "#5f8296", texture: "grid" },
  "image-media": { name: "Images", light: "#f0a9cf", dark: "#f0b9d8", texture: "falling" },
  unrecorded: { name: "Not in the transcript", light: "#c3c9d4", dark: "#323947", texture: "rising" },
};

export const TYPE_ORDER = Object.keys(TYPE_PAINTS) as ContextType[];

export const FOLD_PAINT: Paint = { name: "Fold", light: "#9fe0f2", dark: "#8fdcf2", texture: "grid" };

export const BUCKET_PAINTS: Record<Bucket, Paint> = {
  cacheRead: { name: "Cache read", light: "#9db4dd", dark: "#56709f" },
  cacheWrite: { name: "Cache write", light: "#e89b2d", dark: "#f0a93c" },
  cacheWrite1h: { name: "Cache write, 1 hour+", light: "#e89b2d", dark: "#f0a93c", texture: "dots" },
  input: { name: "Uncached input", light: "#a8324e", dark: "#b8405c", texture: "rising" },
  output: { name: "Output", light: "#2b3350", dark: "#dfe5f5" },
};

export const BUCKET_ORDER = Object.keys(BUCKET_PAINTS) as Bucket[];

export const SIDE_PAINTS = {
  keepAlives: { name: "Keep-alives", light: "#35b095", dark: "#36bfa3", texture: "grid" },
  otherCalls: { name: "Side calls", light: "#a45fc4", dark: "#a45fc4", texture: "falling" },
} satisfies Record<string, Paint>;

/** Marks differ in shape. Each `shape` is an SVG path in a box of 12 by 12. */
export const MARK_PAINTS: Record<MarkKind, Paint & { shape: string }> = {
  sweep: { name: "Sweep", light: "#0b8068", dark: "#4fd6b8", shape: "M.5 1.5h11L6 11z" },
  fold: { name: "Fold", light: "#0a6e8a", dark: "#5cc8e8", shape: "M1 1.5h10v2H1zM1 5h10v2H1zM1 8.5h10v2H1z" },
  plan: { name: "Cache plan", light: "#a86400", dark: "#f5b955", shape: "M1.5 1h9L7 6l3.5 5h-9L5 6z" },
  miss: {
    name: "Cache miss",
    light: "#cc3149",
    dark: "#ff7d91",
    shape: "M2.5 1 6 4.5 9.5 1 11 2.5 7.5 6 11 9.5 9.5 11 6 7.5 2.5 11 1 9.5 4.5 6 1 2.5z",
  },
  recall: { name: "Recall", light: "#7447d1", dark: "#b79cff", shape: "M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z" },
  compaction: { name: "Compaction", light: "#39425a", dark: "#d5dbea", shape: "M6 .5 11.5 6 6 11.5.5 6z" },
};
