import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { anthropic } from "./scripted-model/anthropic.ts";
import { chat } from "./scripted-model/chat.ts";
import { gemini } from "./scripted-model/gemini.ts";
import { createPromptCache } from "./scripted-model/prompt-cache.ts";
import type { Answer, Json, Protocol, Reply, SeenRequest } from "./scripted-model/protocol.ts";
import { responses } from "./scripted-model/responses.ts";

export type { Reply, SeenRequest };

/** A string is a reply of text alone. */
export type Step = Reply | string | ((request: SeenRequest) => Reply | string | Promise<Reply | string>);

/** A list is used up in order. A single step answers every request. */
export type Script = Step | Step[];

export interface ScriptedModel {
  /** `http://127.0.0.1:PORT`. Any prefix, such as `/v1`, may follow. */
  url: string;
  /** Model calls, the refused ones too. */
  requests: SeenRequest[];
  /** Requests for other paths, and bodies that are no model call. */
  others: { method?: string; path: string; headers: IncomingMessage["headers"]; raw: string }[];
  /** Replaces the script. */
  play(script: Script): void;
  close(): Promise<void>;
}

export interface ScriptedModelOptions {
  script?: Script;
  /**
   * Sign all thinking over what precedes it. Where that has changed, Messages refuses the request, and Responses drops
   * the reasoning without an error.
   */
  bindThinking?: boolean;
  /** Over Chat Completions, sign each call as Gemini does, and refuse a running turn with an unsigned one. */
  signCalls?: boolean;
  /** Accept what a provider refuses: unpaired calls, empty blocks, bad signatures, lone reasoning items. */
  lenient?: boolean;
}

/** A loopback model that speaks Anthropic Messages, Chat Completions, Responses and Gemini's format. */
export async function startScriptedModel(options: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  const { bindThinking = false, signCalls = false, lenient = false } = options;
  const requests: ScriptedModel["requests"] = [];
  const others: ScriptedModel["others"] = [];
  const readCache = createPromptCache();
  let nextStep = stepsOf(options.script ?? "Done.");

  async function replyTo(request: SeenRequest, protocol: Protocol): Promise<Reply> {
    request.fault = protocol.fault(request, { bindThinking, signCalls });
    request.rejected = lenient ? undefined : request.fault;
    request.staleReasoning = bindThinking ? protocol.staleReasoning?.(request.body) : undefined;
    if (request.rejected) return { error: { status: 400, message: request.rejected } };
    // A keep-alive has no output.
    if (request.body.max_tokens === 0 || request.body.prompt_cache_options?.prewarm) return { usage: { output: 0 } };
    const step = nextStep();
    const reply = typeof step === "function" ? await step(request) : step;
    return typeof reply === "string" ? { text: reply } : reply;
  }

  function answerOf(reply: Reply, { index: serial, body, path }: SeenRequest, protocol: Protocol): Answer {
    const { thinking, text } = reply;
    const calls = (reply.calls ?? []).map((call, at) => ({
      ...call,
      id: call.id ?? `${protocol.callPrefix}_${serial}_${at}`,
      arguments: call.arguments ?? {},
    }));
    const { cacheRead, cacheWrite } = readCache([body.model, ...protocol.parts(protocol.asRead?.(body) ?? body)]);
    const fresh = protocol === anthropic ? { input: 0, cacheWrite } : { input: cacheWrite, cacheWrite: 0 };
    const output = Math.ceil(JSON.stringify([thinking, text, calls]).length / 4);
    return {
      serial,
      path,
      body,
      thinking,
      text,
      calls,
      bindThinking,
      signCalls,
      usage: { ...fresh, cacheRead, output, ...reply.usage },
    };
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers, url: path = "/" } = incoming;
    const raw = await readText(incoming);
    const protocol = [anthropic, chat, responses, gemini].find((each) => each.path.test(path.replace(/\?.*/, "")));
    const content = protocol && read(protocol, raw, path);
    if (!protocol || !content) {
      others.push({ method, path, headers, raw });
      return sendError(response, { status: protocol ? 400 : 404, message: `Not a model call: ${method} ${path}` });
    }
    const request: SeenRequest = { index: requests.length, path, headers, raw, aborted: false, ...content };
    requests.push(request);
    response.on("close", () => {
      request.aborted = !response.writableFinished;
    });
    const reply = await replyTo(request, protocol);
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
    response.setHeaders(new Map(Object.entries(reply.headers ?? {})));
    request.status = reply.error?.status ?? 200;
    if (reply.error) return sendError(response, reply.error);
    const answer = answerOf(reply, request, protocol);
    request.usage = answer.usage;
    if (request.stream) await sendEvents(response, protocol.events(answer), reply);
    else sendJson(response, 200, protocol.whole(answer));
  }

  const server = createServer((incoming, response) => {
    // 400, because clients retry a 500 and would hide a broken script.
    serve(incoming, response).catch((error) =>
      sendError(response, { status: 400, message: `Script failed: ${error}` }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    others,
    play(script) {
      nextStep = stepsOf(script);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function stepsOf(script: Script): () => Step {
  if (!Array.isArray(script)) return () => script;
  const left = [...script];
  return () => left.shift() ?? { error: { status: 400, message: "The script has no reply left." } };
}

function read(protocol: Protocol, raw: string, path: string) {
  try {
    const body = JSON.parse(raw);
    const tools: string[] =
      protocol.tools?.(body) ?? (body.tools ?? []).map((tool: Json) => tool.function?.name ?? tool.name ?? tool.type);
    return {
      protocol: protocol.name,
      body,
      stream: protocol.streams?.(path) ?? body.stream === true,
      tools,
      results: protocol.results(protocol.asRead?.(body) ?? body),
    };
  } catch {
    return undefined;
  }
}

function sendJson(response: ServerResponse, status: number, body: Json): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function sendError(response: ServerResponse, { status, message, type }: NonNullable<Reply["error"]>): void {
  sendJson(response, status, { type: "error", error: { type: type ?? "invalid_request_error", message } });
}

async function sendEvents(response: ServerResponse, events: string[], reply: Reply): Promise<void> {
  response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-cache" });
  for (const [at, event] of events.entries()) {
    if (at === reply.breakAfter || response.destroyed) return void response.socket?.destroySoon();
    response.write(event);
    if (at === 0) await reply.hold;
    if (reply.eventDelayMs) await sleep(reply.eventDelayMs);
  }
  response.end();
}
