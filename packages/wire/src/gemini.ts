/** Gemini's `generateContent`: on its own API, on Vertex, and inside the envelope of Code Assist (a Google login). */
import { hash } from "node:crypto";
import { blocksOf, type ImageBlock, isImage, isText, isToolCall, textOf, withinLimits } from "@contextclaw/core";
import { callPart, opaquePart, type Part, replaceablePart, signed, textPart, thinkingPart } from "./dialect/parts.ts";
import type { Path } from "./dialect/patches.ts";
import type { Mapped } from "./dialect/project.ts";
import { fieldOf, type Json, keyOf, objectOf, objectsOf, stringOf } from "./json.ts";
import type { Collector, Fillable, Native, Protocol } from "./protocol.ts";

/** What Google documents for a call that the model did not make: https://ai.google.dev/gemini-api/docs/thought-signatures */
const PLACEHOLDER_SIGNATURE = "skip_thought_signature_validator";

/** Enough to tell one reply from all others, and more than a placeholder has. A signature can be many kilobytes. */
const SIGNATURE_CHARS = 40;

/** These take an image only beside a function's response, not inside it. */
const BEFORE_GEMINI_3 = /gemini-[12]\b/;

/** Gemini CLI puts the date, the folder's files and GEMINI.md before the first prompt, and writes them anew on a resume. */
const isSessionContext = ({ block }: Part): boolean => isText(block) && block.text.startsWith("<session_context>\n");

const contentsOf = (native: Native | undefined): Json[] => objectsOf([native ?? []].flat());
const isReply = (content: Json | undefined): boolean => content?.role === "model";
const responseIn = (part: Json): Json => objectOf(fieldOf(part, "functionResponse"));
const isResponse = (part: Json): boolean => Boolean(fieldOf(part, "functionResponse"));
const answers = (content: Json): boolean => objectsOf(content.parts).some(isResponse);

const placedParts = (native: Native | undefined): { part: Json; path: Path }[] =>
  contentsOf(native).flatMap(({ parts }, content) =>
    objectsOf(parts).map((part, at) => ({ part, path: [content, "parts", at] })),
  );

/** Google's clients keep each chunk of a streamed reply as a content of its own. They stay together, as do the responses to one. */
function group(items: Json[]): Native[] {
  const natives: Json[][] = [];
  for (const [at, item] of items.entries()) {
    const before = items[at - 1] ?? {};
    if ((isReply(item) && isReply(before)) || (answers(item) && answers(before))) natives.at(-1)?.push(item);
    else natives.push([item]);
  }
  return natives;
}

/** A reply's calls, by their parts. One without an id is named by what it asks, which is the same when it comes back. */
function callsIn(reply: Native | undefined) {
  const asking = placedParts(reply).filter(({ part }) => fieldOf(part, "functionCall"));
  return new Map(
    asking.map(({ part }, at) => {
      const { id, name, args } = objectOf(fieldOf(part, "functionCall"));
      const call = { name: stringOf(name), arguments: objectOf(args) };
      const ownId = () => hash("sha256", JSON.stringify([at, name, withinLimits(call.arguments)])).slice(0, 12);
      return [part, { id: stringOf(id) || ownId(), ...call }];
    }),
  );
}

/** The id of the call that each response answers: the one that it names, or else the next open one of its function. */
function pair(responses: Json[], reply: Native | undefined): string[] {
  const named = new Set(responses.map(({ id }) => id));
  const calls = [...callsIn(reply).values()];
  const known = new Set<unknown>(calls.map(({ id }) => id));
  const open = calls.filter(({ id }) => !named.has(id));
  return responses.map(({ id, name }) => {
    const at = known.has(id) ? -1 : open.findIndex((call) => call.name === name);
    return at < 0 ? stringOf(id) : stringOf(open.splice(at, 1)[0]?.id);
  });
}

/** A response can refer to an image by its display name, so such a one has to stay. */
function imageIn(part: Json): ImageBlock | undefined {
  const blob = objectOf(fieldOf(part, "inlineData"));
  const mimeType = stringOf(fieldOf(blob, "mimeType"));
  const isFree = mimeType.startsWith("image/") && !fieldOf(blob, "displayName");
  return isFree ? { type: "image", mimeType, data: stringOf(blob.data) } : undefined;
}

function plainPart(part: Json, path: Path): Part {
  if (part.thought) return signed(thinkingPart(stringOf(part.text), stringOf(fieldOf(part, "thoughtSignature")), path));
  if (typeof part.text === "string") return textPart(part.text, [...path, "text"]);
  const image = imageIn(part);
  return image ? replaceablePart(image, path, (text) => ({ text })) : opaquePart(Object.keys(part)[0], part);
}

/** Where a response holds just one text, that is the tool's output. Any other is read as JSON. */
function outputPart(response: Json, path: Path, isError: boolean): Part {
  const [[field, value] = [], ...others] = Object.entries(response);
  const isPlain = field !== undefined && typeof value === "string" && others.length === 0;
  const text = isPlain ? value : JSON.stringify(response);
  const name = isPlain ? field : isError ? "error" : "output";
  return {
    block: textPart(text, path).block,
    write: (changed) => [{ path, value: changed && isText(changed) ? { [name]: changed.text } : {} }],
  };
}

function resultOf(part: Json, holder: Path, toolCallId: string, index: number): Mapped & Fillable {
  const path = [...holder, keyOf(part, "functionResponse")];
  const { response, parts: media } = responseIn(part);
  const failed = Boolean(objectOf(response).error);
  return {
    role: "toolResult",
    toolCallId,
    isError: failed,
    holder,
    parts: [
      outputPart(objectOf(response), [...path, "response"], failed),
      ...objectsOf(media).map((each, at) => plainPart(each, [...path, "parts", at])),
    ],
    fill({ content, isError = failed }) {
      const text = textOf({ role: "toolResult", content });
      const images = content.filter(isImage).map(({ mimeType, data }) => ({ inlineData: { mimeType, data } }));
      return [
        { path: [index, ...path, "response"], value: { [isError ? "error" : "output"]: text } },
        { path: [index, ...path, "parts"], value: images.length > 0 ? images : undefined },
      ];
    },
  };
}

/** The parts of a response can only be media, so the stub of an image goes into the response itself. */
function withStubsInResponse(part: Json): Json {
  const { parts, ...rest } = responseIn(part);
  const stubs = objectsOf(parts).flatMap(({ text }) => text ?? []);
  if (stubs.length === 0) return part;
  const media = objectsOf(parts).filter(({ text }) => text === undefined);
  const response = { ...objectOf(rest.response), omitted_images: stubs };
  return {
    ...part,
    [keyOf(part, "functionResponse")]: { ...rest, response, ...(media.length > 0 && { parts: media }) },
  };
}

function withMediaBeside(content: Json): Json {
  const parts = objectsOf(content.parts);
  const media = parts.flatMap((part) => objectsOf(responseIn(part).parts));
  if (media.length === 0) return content;
  const bare = parts.map((part) => {
    const { parts: inner, ...rest } = responseIn(part);
    return inner ? { ...part, [keyOf(part, "functionResponse")]: rest } : part;
  });
  return { ...content, parts: [...bare, ...media] };
}

/** No event says that it is the last: the usage can follow the one with the reason for finishing. */
function collect(): Collector {
  const head: Json = {};
  const parts: Json[] = [];
  return {
    add(event) {
      const chunk = objectOf(event.response ?? event);
      head.model = fieldOf(chunk, "modelVersion") ?? head.model;
      head.id = fieldOf(chunk, "responseId") ?? head.id;
      head.usage = { ...objectOf(head.usage), ...objectOf(fieldOf(chunk, "usageMetadata")) };
      const candidate = objectsOf(chunk.candidates).find(({ index }) => !index);
      for (const part of objectsOf(objectOf(candidate?.content).parts)) {
        const last = parts.at(-1);
        const goesOn = typeof part.text === "string" && typeof last?.text === "string" && last.thought === part.thought;
        if (goesOn) Object.assign(last, part, { text: `${last.text}${part.text}` });
        else if (part.text !== "" || fieldOf(part, "functionCall")) parts.push(part);
      }
      return false;
    },
    body: () => ({ ...head, parts }),
  };
}

export const gemini: Protocol = {
  api: "google-generative-ai",
  path: /(?::|%3A)(?:streamG|g)enerateContent$/,
  field: "contents",
  // The other two are for counting tokens.
  envelopes: ["request", "generateContentRequest", "generate_content_request"],
  repliesInChunks: true,
  can: { drop: false, insert: true, fold: true, signInserts: true },
  group,
  read(native, index, natives) {
    const placed = placedParts(native);
    const calls = callsIn(native);
    const parts = placed.flatMap(({ part, path }) => {
      if (isResponse(part)) return [];
      const call = calls.get(part);
      const read = call ? callPart(call, [[...path, keyOf(part, "functionCall"), "args"]]) : plainPart(part, path);
      const signature = stringOf(fieldOf(part, "thoughtSignature"));
      if (call && signature.length > SIGNATURE_CHARS)
        return { ...signed(read), block: Object.assign(read.block, { signature: signature.slice(-SIGNATURE_CHARS) }) };
      return signature ? signed(read) : read;
    });
    const answering = placed.filter(({ part }) => isResponse(part));
    if (answering.length === 0) {
      const role = stringOf(contentsOf(native)[0]?.role) || "user";
      const context = index === 0 && parts[0] && isSessionContext(parts[0]) ? parts.splice(0, 1) : [];
      const said = { role: role === "model" ? "assistant" : role, parts };
      return context.length > 0 ? [{ role: "system", parts: context }, ...(parts.length > 0 ? [said] : [])] : [said];
    }
    const responses = answering.map(({ part }) => responseIn(part));
    const ids = pair(responses, natives[index - 1]);
    const results = answering.map(({ part, path }, at) => resultOf(part, path, ids[at] ?? "", index));
    return parts.length > 0 ? [...results, { role: "custom", parts }] : results;
  },
  inserted(message, next) {
    // Vertex has refused ids from models that give none.
    const hasIds = placedParts(next).some(({ part }) => objectOf(fieldOf(part, "functionCall")).id);
    const parts = blocksOf(message)
      .filter(isToolCall)
      .map(({ id, name, arguments: args }) => ({
        functionCall: { ...(hasIds && { id }), name, args },
        thoughtSignature: PLACEHOLDER_SIGNATURE,
      }));
    if (parts.length > 0) return [[{ role: "model", parts }]];
    const { toolCallId: id, toolName: name } = message;
    const functionResponse = { ...(hasIds && { id }), name, response: { output: textOf(message) } };
    return [[{ role: "user", parts: [{ functionResponse }] }]];
  },
  rebuild(edited) {
    const left = contentsOf(edited).filter(({ parts }) => objectsOf(parts).length > 0);
    const contents = left.map((content) => ({ ...content, parts: objectsOf(content.parts).map(withStubsInResponse) }));
    return contents.length > 0 ? contents : undefined;
  },
  forModel: (items, model) => (BEFORE_GEMINI_3.test(model) ? items.map(withMediaBeside) : items),
  collect,
  replyIn: ({ parts }) => [{ role: "model", parts }],
};
