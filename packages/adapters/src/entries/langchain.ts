export { type ContextClawMiddlewareOptions, contextClawMiddleware } from "../langchain/context-claw-middleware.ts";
