/** Each command's summary. */
export const COMMANDS = {
  analyze: "Show where the money goes, and what to do about it",
  status: "Show the current conversation at a glance",
  watch: "Follow the current conversation live, with alerts",
  studio: "See the context and the bill in a browser",
  replay: "Simulate what transcripts would have cost under each preset",
  snapshot: "Save today's figures, to compare later",
  compare: "Compare two snapshots",
  recall: "Print an original from the store, or search for one",
  doctor: "Check the installation and the store",
  store: "Inspect, bound, export, import or purge the store",
  compress: "Compress a command's output, read from stdin",
  gate: "Refuse large whole-file reads, as a Claude Code hook",
  proxy: "Run the engine between a client and its provider",
  mcp: "Offer the recall tool over MCP on stdio",
  ab: "Compare two settings on a live model",
  demo: "Run a scripted transcript through the engine",
} as const;
