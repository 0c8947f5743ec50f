/** Real requests to a proxy on this machine. None carries a key or calls a model. */
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { messageOf } from "@contextclaw/core";
import { IN_TURN_HEALTH_PATH } from "@contextclaw/proxy";
import { objectOf, parseObject, stringOf } from "@contextclaw/wire";
import { healthOf, isOnLoopback } from "../ask-proxy.ts";
import { shownUpstream } from "../enable/plan-view.ts";
import { type Area, error, type Finding, ok, warning } from "./finding.ts";
import { type HostConfig, PLUGIN_ID } from "./host-config.ts";

const PATIENCE_MS = 15_000;

/** The body of the answer, whatever its status. */
async function answerAt(url: string): Promise<string> {
  const sent = get(url, { agent: false, signal: AbortSignal.timeout(PATIENCE_MS) });
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  return text(reply);
}

/** Any answer of the upstream's will do, and without a key it is a refusal. */
export async function checkUpstream(area: Area, baseUrl: string, upstream: string): Promise<Finding> {
  const fault = await answerAt(`${baseUrl.replace(/\/+$/, "")}/models`).then(
    (body) => {
      const { type, message } = objectOf(parseObject(body)?.error);
      return type === "contextclaw_proxy_error" && stringOf(message).replace(/^ContextClaw proxy: /, "");
    },
    (cause) => `${cause.name === "AbortError" ? `no reply in ${PATIENCE_MS / 1000} seconds` : messageOf(cause)}.`,
  );
  const through = `The proxy at ${new URL(baseUrl).origin} answers`;
  if (!fault) return ok(area, `${through}, and reaches ${shownUpstream(upstream)}.`);
  const fix = `Check the network, and that ${shownUpstream(upstream)} is still the right address.`;
  return error(area, `${through}, but does not reach its upstream: ${fault}`, fix);
}

/** A base URL on this machine that the user has set by hand, where `source` says. It may be another program's. */
export async function checkHandMade(area: Area, source: string, baseUrl: string): Promise<Finding[]> {
  if (!isOnLoopback(baseUrl)) return [];
  const health = await healthOf(baseUrl);
  if (health) return [await checkUpstream(area, baseUrl, health.upstream)];
  const { origin } = new URL(baseUrl);
  const isRefused = await answerAt(origin).then(
    () => false,
    (cause) => cause.code === "ECONNREFUSED",
  );
  const fix =
    "Start `contextclaw proxy` or whatever belongs there. Or remove the base URL, and use `contextclaw enable`.";
  return isRefused ? [error(area, `${source} points at ${origin}, where nothing answers.`, fix)] : [];
}

/** It lives in the gateway, which may be stopped on purpose, so its silence is no error. */
export async function checkInTurnProxy(config: HostConfig): Promise<Finding[]> {
  const { port, upstream } = objectOf(config.plugins?.entries?.[PLUGIN_ID]?.config?.inTurnProxy);
  if (typeof port !== "number" || typeof upstream !== "string") return [];
  const url = `http://127.0.0.1:${port}`;
  const answer = await answerAt(url + IN_TURN_HEALTH_PATH).catch(() => undefined);
  if (answer === "{}") return [await checkUpstream("proxy", url, upstream)];
  if (answer === undefined)
    return [warning("proxy", `Nothing answers on inTurnProxy's port, ${port}.`, "Start or restart the gateway.")];
  return answer === ""
    ? [
        warning(
          "proxy",
          `Only the relay answers on port ${port}, so nothing is swept in turns.`,
          "Restart the gateway.",
        ),
      ]
    : [error("proxy", `Another program has inTurnProxy's port, ${port}.`, "Stop it, or choose another port.")];
}
