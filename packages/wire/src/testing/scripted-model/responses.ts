import {
  type Answer,
  canonical,
  halves,
  hashesOfStarts,
  type Json,
  namedEvent,
  type Protocol,
  plainText,
  type SeenRequest,
  unpaired,
} from "./protocol.ts";

const itemsIn = (body: Json): Json[] =>
  typeof body.input === "string" ? [{ role: "user", content: body.input }] : body.input;

/** With those of free-form tools. */
const ofType = (body: Json, type: string): Json[] =>
  itemsIn(body).filter((item) => item.type?.replace("custom_tool", "function") === type);

function namespaceFault(body: Json): string | undefined {
  const spaces = [body, ...itemsIn(body)].flatMap(({ tools = [] }) => tools).filter(({ type }) => type === "namespace");
  const named = spaces.flatMap(({ name, tools }) => (name === "functions" ? [] : tools.map((tool: Json) => tool.name)));
  const bare = ofType(body, "function_call").find((call) => !call.namespace && named.includes(call.name));
  return bare && `Missing namespace for function_call '${bare.name}'.`;
}

/** For each item, and last for the reply, the seal over all that precedes it. */
function sealsOf(body: Json): string[] {
  // One text block and a bare text are the same prompt.
  const read = itemsIn(body).map((item) => (item.role ? [item.role, plainText(item.content)] : item));
  return hashesOfStarts(read, `[${canonical(body.tools)},`).map((hash) => hash.update("]").digest("hex"));
}

function staleReasoning(body: Json): string[] {
  const seals = sealsOf(body);
  return itemsIn(body).flatMap((item, at) =>
    item.type === "reasoning" && item.encrypted_content !== seals[at] ? item.id : [],
  );
}

function fault({ body }: SeenRequest): string | undefined {
  const items = itemsIn(body);
  const produced = (item: Json) => item?.role === "assistant" || /call$|^reasoning$|^item_reference$/.test(item?.type);
  const alone = items.find((item, at) => item.type === "reasoning" && !produced(items[at + 1]));
  if (alone) return `Item '${alone.id}' of type 'reasoning' was provided without its required following item.`;
  // The other half of a pair may be held by the provider.
  if (body.previous_response_id || ofType(body, "item_reference").length > 0) return undefined;
  const ids = (type: string) => ofType(body, type).map((item) => item.call_id);
  return unpaired(ids("function_call"), ids("function_call_output")) ?? namespaceFault(body);
}

function output({ serial, path, body, thinking, text, calls, bindThinking }: Answer): Json[] {
  if (path.endsWith("/compact") || itemsIn(body).at(-1)?.type === "compaction_trigger")
    return [{ type: "compaction", id: `cmp_${serial}`, encrypted_content: `sealed-summary-${serial}` }];
  const items: Json[] = calls.map(({ id, name, namespace, input, arguments: given }, at) => ({
    type: input === undefined ? "function_call" : "custom_tool_call",
    id: `fc_${serial}_${at}`,
    call_id: id,
    name,
    namespace,
    ...(input === undefined ? { arguments: JSON.stringify(given) } : { input }),
    status: "completed",
  }));
  if (text) {
    const content = [{ type: "output_text", text, annotations: [] }];
    items.unshift({ type: "message", id: `msg_${serial}`, role: "assistant", status: "completed", content });
  }
  if (thinking) {
    const summary = [{ type: "summary_text", text: thinking }];
    items.unshift({
      type: "reasoning",
      id: `rs_${serial}`,
      summary,
      encrypted_content: bindThinking ? sealsOf(body).at(-1) : `sealed-${serial}`,
    });
  }
  return items;
}

function whole(answer: Answer): Json {
  const { usage } = answer;
  const input = usage.input + usage.cacheRead + usage.cacheWrite;
  return {
    id: `resp_${answer.serial}`,
    object: "response",
    created_at: 1,
    status: "completed",
    model: answer.body.model,
    output: output(answer),
    usage: {
      input_tokens: input,
      input_tokens_details: { cached_tokens: usage.cacheRead, cache_write_tokens: usage.cacheWrite || undefined },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input + usage.output,
    },
  };
}

function textEvents(partName: string, textName: string, part: Json, place: Json): Json[] {
  return [
    { type: `response.${partName}.added`, part: { ...part, text: "" } },
    ...halves(part.text).map((delta) => ({ type: `response.${textName}.delta`, delta })),
    { type: `response.${textName}.done`, text: part.text },
    { type: `response.${partName}.done`, part },
  ].map((event) => ({ ...event, ...place }));
}

function streamed(item: Json): { empty: Json; steps: Json[] } {
  if (item.type === "message") {
    const steps = textEvents("content_part", "output_text", item.content[0], { content_index: 0 });
    return { empty: { content: [], status: "in_progress" }, steps };
  }
  if (item.type === "reasoning") {
    const steps = textEvents("reasoning_summary_part", "reasoning_summary_text", item.summary[0], { summary_index: 0 });
    return { empty: { summary: [] }, steps };
  }
  if (item.type !== "function_call") return { empty: {}, steps: [] };
  const steps = [
    ...halves(item.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
    { type: "response.function_call_arguments.done", name: item.name, arguments: item.arguments },
  ];
  return { empty: { arguments: "", status: "in_progress" }, steps };
}

function events(answer: Answer): string[] {
  const response = whole(answer);
  return [
    { type: "response.created", response: { ...response, status: "in_progress", output: [], usage: null } },
    ...response.output.flatMap((item: Json, output_index: number) => {
      const { empty, steps } = streamed(item);
      return [
        { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
        ...steps.map((step) => ({ ...step, item_id: item.id, output_index })),
        { type: "response.output_item.done", output_index, item },
      ];
    }),
    { type: "response.completed", response },
  ].map((event, sequence_number) => namedEvent({ ...event, sequence_number }));
}

export const responses: Protocol = {
  name: "responses",
  path: /\/responses(\/compact)?$/,
  callPrefix: "call",
  parts: (body) => [...(body.tools ?? []), body.instructions ?? "", ...itemsIn(body)],
  results: (body) => ofType(body, "function_call_output").map((item) => plainText(item.output)),
  fault,
  staleReasoning,
  whole,
  events,
};
