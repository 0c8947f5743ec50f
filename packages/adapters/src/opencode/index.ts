import { isMainThread } from "node:worker_threads";
import { isImage, RECALL_TOOL, textOf } from "@contextclaw/core";
import { clearingEdit, type Json, objectOf, objectsOf, openCodeResult } from "@contextclaw/wire";
import { AGENT_ADDITION, openResident, type Resident } from "../in-agent/resident.ts";
import { argumentsOf } from "../parts.ts";
import { signPrompt } from "./forks.ts";
import type { Client, Hooks } from "./opencode-types.ts";
import { Steps } from "./steps.ts";

const { name, description, parameters } = RECALL_TOOL;

/** Marks the client, which all plugins of a project share, so that a second copy of this one does nothing. */
const LOADED = Symbol.for("contextclaw.opencode");

/** The recall tool, the write guard, and compression on arrival. */
function toolHooks(resident: Resident, steps: Steps): Hooks {
  async function execute(input: unknown, { sessionID }: { sessionID: string }) {
    const { content, isError } = await resident.recall(sessionID, input);
    const output = textOf({ role: "toolResult", content });
    if (isError) throw new Error(output);
    const attachments = content
      .filter(isImage)
      .map(({ mimeType: mime, data }) => ({ type: "file", mime, url: `data:${mime};base64,${data}` }));
    return { output, attachments };
  }
  return {
    tool: { [name]: { description, args: {}, execute } },
    // In `args`, OpenCode would require every parameter that is not written with Zod.
    async "tool.definition"({ toolID }, definition) {
      if (toolID === name) definition.jsonSchema = parameters;
    },
    // Built-in agents such as `explore` have only the tools that they list. The user's own rules come later, and win.
    async config(config) {
      config.permission = { [name]: "allow", ...config.permission };
    },
    async "tool.execute.before"({ sessionID, tool }, { args }) {
      const call = { name: tool, arguments: argumentsOf(args) };
      const reason = await resident.attempt("ContextClaw stood aside", () => resident.refusal(sessionID, call));
      if (reason) throw new Error(reason);
    },
    async "tool.execute.after"({ sessionID: sessionId, tool, callID, args }, result) {
      if (typeof result?.output !== "string") return;
      await resident.attempt("ContextClaw stood aside", async () => {
        const { output } = await resident.admit<Json>({
          sessionId,
          calls: [{ id: callID, name: tool, arguments: argumentsOf(args) }],
          result,
          dialect: { read: (state) => [openCodeResult({ callID, tool }, state, [])] },
          canRecall: steps.memoryOf(sessionId).canRecall === true,
        });
        result.output = output;
      });
    },
  };
}

/** The view, the system addition and the clearing. */
function requestHooks(resident: Resident, steps: Steps): Hooks {
  return {
    "chat.message": async ({ sessionID }, { parts }) => signPrompt(parts, sessionID),
    async "experimental.session.compacting"({ sessionID }) {
      steps.memoryOf(sessionID).isCompacting = true;
    },
    async "experimental.chat.messages.transform"(_input, { messages }) {
      const view = await resident.attempt("ContextClaw stood aside", () => steps.transform(messages));
      // OpenCode goes on with the array that it gave.
      if (view && view !== messages) Object.assign(messages, view, { length: view.length });
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      // As a block of its own it would take one of the request's four cache markers.
      if (sessionID && steps.memoryOf(sessionID).canRecall && !resident.settings.observe)
        system.push([system.pop(), AGENT_ADDITION].join("\n"));
    },
    async "chat.params"({ sessionID, agent }, { options }) {
      const { clearing, agent: working } = steps.memoryOf(sessionID);
      if (!clearing || agent !== working) return;
      const { exclude_tools: excludeTools, ...edit } = clearingEdit(clearing);
      const edits = objectsOf(objectOf(options.contextManagement).edits);
      if (edits.every(({ type }) => type !== edit.type))
        options.contextManagement = { edits: [...edits, { ...edit, excludeTools }] };
    },
  };
}

async function server({ client }: { client: Client }): Promise<Hooks> {
  if (LOADED in client) return {};
  Object.assign(client, { [LOADED]: true });
  const warnings: string[] = [];
  /** OpenCode's server answers only once its plugins are loaded, and its screen listens later still. */
  let isUp = false;
  const show = (message: string) =>
    Promise.allSettled([
      client.tui.showToast({ body: { message, variant: "warning" }, throwOnError: true }),
      client.app.log({ body: { service: "contextclaw", level: "warn", message }, throwOnError: true }),
      // The screen runs its plugins in a worker thread. Every other command has a terminal to spare.
      isMainThread && console.error(message),
    ]);
  const resident = await openResident((message) => (isUp ? show(message) : warnings.push(message)));
  const steps = new Steps(resident, client);
  /** OpenCode does not wait for the handler of an event. */
  const purges: Promise<unknown>[] = [];
  return {
    ...toolHooks(resident, steps),
    ...requestHooks(resident, steps),
    async event({ event: { type, properties } }) {
      const info = properties?.info;
      if (type === "session.deleted" && info)
        purges.push(
          resident.attempt("A deleted session is still stored", () => resident.engine.purge({ sessionId: info.id })),
        );
      if (type !== "message.updated" || info?.role !== "assistant" || info.time.completed) return;
      Object.assign(steps.memoryOf(info.sessionID), { startedAt: info.time.created, isCompacting: false });
      isUp = true;
      await Promise.all(warnings.splice(0).map(show));
    },
    dispose: () => Promise.all(purges).then(resident.close),
  };
}

export default { id: "contextclaw", server };
