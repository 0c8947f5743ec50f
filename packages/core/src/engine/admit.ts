import type { Message } from "../messages.ts";
import type { EngineContext } from "./context.ts";
import type { AdmitRequest } from "./engine.ts";

/** The tool result to put in the transcript. */
export async function admit<M extends Message>(_context: EngineContext, request: AdmitRequest<M>): Promise<M> {
  return request.result;
}
