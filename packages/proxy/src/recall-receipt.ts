/** Free of characters that JSON or XML would escape, since some clients wrap an MCP result in either. */
const MARK = "ContextClaw recall receipt";

/**
 * What the MCP server answers, since it cannot know which conversation calls it. The proxy does know, and sends the
 * real answer in its place. So a model reads this text only when the proxy is missing.
 */
export const RECALL_RECEIPT = `${MARK}. The ContextClaw proxy replaces this text with the answer on its way to the model. If you are the model, this conversation does not go through the proxy and nothing can be recalled: read the file or run the command again.`;

/** A client may wrap it, and add to it. */
export const isRecallReceipt = (text: string): boolean => text.slice(0, 2 * RECALL_RECEIPT.length).includes(MARK);
