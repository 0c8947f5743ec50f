/** Anthropic's and OpenAI's. */
const FIELDS = ["cache_control", "prompt_cache_breakpoint"];

/** The cache markers of blocks, for the block that takes their place. Of several, the last counts. */
export const cacheMarkersOf = (...blocks: Record<string, unknown>[]): Record<string, unknown> =>
  Object.fromEntries(
    blocks.flatMap((block) => FIELDS.flatMap((field) => (block[field] ? [[field, block[field]]] : []))),
  );
