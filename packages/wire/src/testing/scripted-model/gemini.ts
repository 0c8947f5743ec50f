import { createHash } from "node:crypto";
import { type Answer, canonical, halves, type Json, type Protocol } from "./protocol.ts";

const PLACEHOLDERS = ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"];

/** Code Assist wraps the request, and each chunk of the reply. */
const requestIn = (body: Json): Json => body.request ?? body;
const modelOf = (body: Json, path: string): string => /\/models\/([^/:]+):/.exec(path)?.[1] ?? body.model;

/** From Gemini 3 on, calls have ids and must be signed, and a response can hold images. */
const isOld = (model: string): boolean => /gemini-[12]\b/.test(model);

/** As a real one, it differs from reply to reply. */
const sign = ({ name, args }: Json, nonce: string): string =>
  `${nonce}/${createHash("sha256")
    .update(canonical([nonce, name, args]))
    .digest("base64url")}`;
const listed = (content: Json, field: string): Json[] =>
  content?.parts.flatMap((part: Json) => part[field] ?? []) ?? [];

/** Neighbours of one role count as one turn. */
function turnsOf(body: Json): Json[] {
  const turns: Json[] = [];
  for (const { role = "user", parts } of requestIn(body).contents) {
    if (turns.at(-1)?.role === role) turns.at(-1).parts.push(...parts);
    else turns.push({ role, parts: [...parts] });
  }
  return turns;
}

function pairingFault(turns: Json[]): string | undefined {
  if (listed(turns[0], "functionCall").length > 0) return "a function call turn must come after a user turn";
  for (let at = 0; at <= turns.length; at++) {
    const [calls, responses] = [listed(turns[at - 1], "functionCall"), listed(turns[at], "functionResponse")];
    if (calls.length !== responses.length)
      return `turn ${at} must have as many function response parts as the turn before it has function call parts`;
    const isOpen = ({ id, name }: Json) => !responses.some((each) => each.name === name && (!id || each.id === id));
    if (calls.some(isOpen)) return `a function call before turn ${at} has no response of its name and id`;
  }
  return undefined;
}

/** A signature is checked wherever it stands, but only the running turn must have them. */
function signatureFault(turns: Json[], model: string): string | undefined {
  const start = turns.findLastIndex(({ role, parts }) => role === "user" && parts.some(({ text }: Json) => text));
  for (const [at, { parts }] of turns.entries()) {
    const { functionCall: call, thoughtSignature: signature } = parts.find((part: Json) => part.functionCall) ?? {};
    if (call && !signature && at > start && !isOld(model)) return "Function call is missing a thought_signature";
    if (signature && ![...PLACEHOLDERS, sign(call ?? {}, signature.split("/")[0])].includes(signature))
      return "Corrupted thought signature";
  }
  return undefined;
}

const fault: Protocol["fault"] = ({ body, path }) => {
  if (requestIn(body).contents.some(({ parts }: Json) => parts.length === 0)) return "contents.parts must not be empty";
  const [turns, model] = [turnsOf(body), modelOf(body, path)];
  const responses = turns.flatMap((turn) => listed(turn, "functionResponse"));
  if (responses.some(({ response }) => response?.constructor !== Object)) return "a response must be an object";
  const media = responses.flatMap(({ parts = [] }) => parts);
  if (media.some((part) => "text" in part)) return "the parts of a function response must be media";
  if (media.length > 0 && isOld(model)) return "Multimodal function responses are not supported for this model";
  return pairingFault(turns) ?? signatureFault(turns, model);
};

function chunkOf({ serial, body, path, usage }: Answer, parts: Json[], isLast: boolean): Json {
  const prompt = usage.input + usage.cacheRead + usage.cacheWrite;
  const usageMetadata = {
    promptTokenCount: prompt,
    candidatesTokenCount: usage.output,
    totalTokenCount: prompt + usage.output,
    ...(usage.cacheRead > 0 && { cachedContentTokenCount: usage.cacheRead }),
  };
  const response = {
    candidates: [{ content: { role: "model", parts }, ...(isLast && { finishReason: "STOP" }) }],
    usageMetadata: isLast ? usageMetadata : { trafficType: "ON_DEMAND" },
    modelVersion: modelOf(body, path),
    responseId: `response-${serial}`,
  };
  return body.request ? { response, traceId: `trace-${serial}` } : response;
}

/** The first call is signed or, without calls, the end of the text. */
function piecesOf(
  { serial, body, path, thinking = "", text = "", calls }: Answer,
  split: (text: string) => string[],
): Json[][] {
  const callParts = calls.map(({ id, name, arguments: args }, at) => ({
    functionCall: { ...(!isOld(modelOf(body, path)) && { id }), name, args },
    ...(at === 0 && { thoughtSignature: sign({ name, args }, `${serial}`) }),
  }));
  const said = split(text).map((piece, at, all) => ({
    text: piece,
    ...(calls.length === 0 && at === all.length - 1 && { thoughtSignature: sign({}, `${serial}`) }),
  }));
  const thoughts = split(thinking).map((piece) => ({ text: piece, thought: true }));
  return [...[...thoughts, ...said].map((part) => [part]), ...(calls.length > 0 ? [callParts] : [])];
}

const chunksOf = (answer: Answer): Json[] =>
  piecesOf(answer, halves).map((parts, at, all) => chunkOf(answer, parts, at === all.length - 1));

export const gemini: Protocol = {
  name: "gemini",
  path: /:(?:streamG|g)enerateContent$/,
  callPrefix: "fc",
  tools: (body) =>
    (requestIn(body).tools ?? [])
      .flatMap((tool: Json) => tool.functionDeclarations ?? [])
      .map(({ name }: Json) => name),
  streams: (path) => /:streamGenerateContent.*\balt=sse/.test(path),
  parts(body) {
    const { tools, systemInstruction, contents } = requestIn(body);
    return [tools, systemInstruction, ...contents.flatMap(({ parts }: Json) => parts)];
  },
  results: (body) =>
    turnsOf(body)
      .flatMap((turn) => listed(turn, "functionResponse"))
      .map(({ response }) => response?.output ?? response?.error ?? JSON.stringify(response)),
  fault,
  // Without `alt=sse`, a stream is one JSON array.
  whole: (answer) =>
    answer.path.includes(":streamGenerateContent")
      ? chunksOf(answer)
      : chunkOf(answer, piecesOf(answer, (text) => (text ? [text] : [])).flat(), true),
  events: (answer) => chunksOf(answer).map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`),
};
