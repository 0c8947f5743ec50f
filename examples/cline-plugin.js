// Copy this file to .cline/plugins/ in a project that has ContextClaw installed. Cline loads it from there.
import { createEngine } from "contextclaw";
import { contextClawPlugin } from "contextclaw/cline";

// `classic` evicts as soon as an item is due, so that a short task shows it. The default waits until it pays.
export default contextClawPlugin({
  engine: createEngine({ preset: "classic", rules: [{ type: "tool-file-read", digestAfter: { calls: 2 } }] }),
});
