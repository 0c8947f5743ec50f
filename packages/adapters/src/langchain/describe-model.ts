export interface ModelInfo {
  model: string | undefined;
  imageResults: boolean;
}

/** From a chat model, one with bound settings, or one that was named by a string. */
export function describeModel(chatModel: unknown): ModelInfo {
  const fields = (chatModel ?? {}) as Record<string, unknown>;
  const inner = fields.bound ?? fields._defaultConfig;
  if (inner) return describeModel(inner);
  const id = fields.model ?? fields.modelName;
  const provider = `${fields.lc_namespace ?? fields.modelProvider}`;
  return {
    model: typeof id === "string" ? id : undefined,
    imageResults: fields.useResponsesApi === true || /anthropic|google|bedrock/.test(provider),
  };
}
