export {
  abilitiesOf,
  asKeepAlive,
  asksForCache,
  CLEAR_TOOL_USES,
  CLEARING_BETA,
  clearingEdit,
  OPENAI_LONG_TTL,
  openAiBreakpoint,
  openAiLongLifetime,
  prefixOf,
  withCachePlan,
  withClearing,
} from "./carry-out.ts";
export {
  cacheMarkersOf,
  callPart,
  opaquePart,
  type Part,
  replaceablePart,
  signed,
  textPart,
  thinkingPart,
} from "./dialect/parts.ts";
export { applyPatches, type Patch, type Path } from "./dialect/patches.ts";
export { type Dialect, type Mapped, project } from "./dialect/project.ts";
export { amountOf, type Json, objectOf, objectsOf, parseJson, parseObject, stringOf } from "./json.ts";
export { hasLongMarkers, keepingLifetime, MARKER, setMarkers, withLastBlock } from "./markers.ts";
export {
  longLifetimeOf,
  type ModelRequest,
  protocolFor,
  readModelRequest,
  readWireHistory,
  type WireHistory,
} from "./model-request.ts";
export { type OpenCodeMessage, openCodeDialect, openCodeResult, openCodeUsage } from "./opencode.ts";
export { BodyParser } from "./parse-body.ts";
export {
  BUILT_IN_TOOLS,
  joinParts,
  PREFIX_KINDS,
  type PrefixPart,
  toolNamePart,
  toolPart,
  toolParts,
} from "./prefix/parts.ts";
export { prefixPartsOf } from "./prefix/request-parts.ts";
export { SKILL_LISTING, SYSTEM_PROMPT, splitInstructions } from "./prefix/split-instructions.ts";
export type { Filling, Native, Protocol, WireMessage } from "./protocol.ts";
export { asksForSummary, type Caller, callerOf, type Endpoint, endpointFor, type Purpose } from "./purpose.ts";
export { type RecordedUsage, usageOf } from "./usage.ts";
