/** What the workspace's other packages use. Any module can also be imported alone, as `@contextclaw/insight/PATH`. */
export * from "./ledger/buckets.ts";
export type * from "./ledger/ledger.ts";
export * from "./session.ts";
export type * from "./sources/source.ts";
