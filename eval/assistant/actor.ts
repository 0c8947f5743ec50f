/** The scripted model: it plays the part that it is given, bills each request, and notes what was missing from it. */
import { findProfile, HOUR, priceOf, withLifetime } from "@contextclaw/core";
import { exactCounter } from "@contextclaw/insight";
import { type Reply, type SeenRequest, startScriptedModel } from "@contextclaw/wire/testing/scripted-model";
import { type Need, type Part, RULE, type ToolUse } from "./diary.ts";
import { ProviderCache } from "./provider-cache.ts";
import { WINDOW } from "./set-up.ts";
import { Writer } from "./writer.ts";

export type Kind = "chat" | "timed" | "sub-agent" | "flush" | "summary";

export interface Call {
  at: number;
  kind: Kind;
  model: string;
  promptTokens: number;
  cacheRead: number;
  dollars: number;
  missing: Need[];
  /** What a strict provider would have refused the request for. */
  fault?: string;
}

interface Playing {
  kind: Kind;
  part: Part;
  step: number;
  isDone: boolean;
}

const playing = (kind: Kind, part: Part): Playing => ({ kind, part, step: 0, isDone: false });

/** The host offers a tool directly, through a script, or through Tool Search. */
function callOf([name, args]: ToolUse, { tools, raw }: SeenRequest) {
  if (tools.includes(name)) return { name, arguments: args };
  if (tools.includes("tool_call") || !raw.includes('"code"'))
    return { name: "tool_call", arguments: { id: name, args } };
  return { name: "exec", arguments: { title: name, code: `return await ${name}(${JSON.stringify(args)});` } };
}

export async function startActor(primary: string, now: () => number) {
  const count = await exactCounter();
  const cache = new ProviderCache(count);
  const calls: Call[] = [];
  let main = playing("chat", { reply: "NO_REPLY" });
  let child = { ...playing("sub-agent", { reply: "" }), released: Promise.resolve() as Promise<unknown> };

  async function turnOf({ tools, body, raw }: SeenRequest): Promise<Playing> {
    const messages = body.messages ?? body.input;
    // A summary keeps the user's rule only if its writer was shown it.
    const summary = `## Constraints\n${raw.includes(RULE) ? RULE : ""}\n## Progress\n${new Writer(1).prose(5000)}`;
    if (tools.length === 0) return playing("summary", { reply: summary });
    if (JSON.stringify(messages.slice(-3)).includes("Pre-compaction memory flush"))
      return playing("flush", { reply: "NO_REPLY", needs: { rule: main.part.needs?.rule } });
    if (!JSON.stringify(messages.slice(0, 3)).includes("[Subagent Task]")) return main;
    await child.released;
    return child;
  }

  async function answer(request: SeenRequest): Promise<Reply> {
    const turn = await turnOf(request);
    const { uses = [], reply, needs = {}, outage } = turn.part;
    const { model } = request.body;
    if (outage && model === primary)
      return { error: { status: 404, type: "not_found_error", message: `model: ${model}` } };
    const billed = cache.bill(request, now());
    const promptTokens = billed.input + billed.cacheRead + billed.cacheWrite;
    if (promptTokens > WINDOW)
      return { error: { status: 400, message: `prompt is too long: ${promptTokens} tokens > ${WINDOW} maximum` } };
    const use = uses[turn.step++];
    turn.isDone = !use;
    const said = use ? { thinking: "This needs a tool.", calls: [callOf(use, request)] } : { text: reply };
    const usage = { ...billed, output: count(JSON.stringify(said)) };
    const { tariff } = findProfile({ model });
    const premium = usage.cacheWrite1h * (withLifetime(tariff, HOUR).cacheWrite - tariff.cacheWrite);
    calls.push({
      at: now(),
      kind: turn.kind,
      model,
      promptTokens,
      cacheRead: usage.cacheRead,
      dollars: (priceOf(usage, tariff) + premium) / 1e6,
      missing: Object.entries(needs).flatMap(([need, text]) =>
        text && !request.raw.includes(text) ? (need as Need) : [],
      ),
      fault: request.fault,
    });
    return { ...said, usage };
  }

  // Thinking is not bound: on Anthropic's own API, the host has stale blocks dropped rather than refused.
  const server = await startScriptedModel({ lenient: true, script: answer });
  return {
    url: server.url,
    calls,
    /** Returns whether the part has been played to its end. */
    play(kind: Kind, part: Part): () => boolean {
      // Fourteen days of requests would not fit in memory.
      for (const request of server.requests)
        if (request.status) Object.assign(request, { raw: "", body: {}, results: [] });
      const turn = playing(kind, part);
      main = turn;
      return () => turn.isDone;
    },
    /** The sub-agent waits until `released` settles, so that the turns come in one order on every run. */
    delegate(part: Part, released: Promise<unknown>): void {
      child = { ...playing("sub-agent", part), released };
    },
    close: () => server.close(),
  };
}
