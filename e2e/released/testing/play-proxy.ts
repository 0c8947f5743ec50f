/** A client of `contextclaw proxy`. The proxy keeps the real time, so at a pause in the script it is restarted instead. */
import { expect } from "vitest";
import { start, tempHome, writeIn } from "./command.ts";
import { readFixture } from "./fixtures.ts";
import { numbered, RECALL, type Sent, type Turn, toolNamesIn } from "./script.ts";
import { startUpstream } from "./upstream.ts";
import type { Wire } from "./wires.ts";

const MCP_RECALL = `mcp__contextclaw__${RECALL}`;

export async function playProxy(turns: Turn[], wire: Wire, model: string, settings = {}): Promise<Sent[]> {
  const receipt = readFixture("surface/mcp-receipt");
  const script = structuredClone(turns);
  for (const call of script.flatMap(({ replies }) => replies.flatMap(({ calls = [] }) => calls))) {
    if (call.name === RECALL) Object.assign(call, { name: MCP_RECALL, output: receipt });
  }
  const home = tempHome();
  const upstream = await startUpstream(wire, script);
  const config = writeIn(home, "settings.json", JSON.stringify(settings));
  async function startProxy() {
    const { nextLine, stop } = start(home, ["proxy", "--upstream", upstream.url, "--port", "0", "--config", config]);
    return { url: /http:\S+/.exec(await nextLine())[0], stop };
  }
  let proxy = await startProxy();

  const tools = [...toolNamesIn(turns), MCP_RECALL];
  const history: object[] = [];
  for (const { user, image, pauseMinutes, replies } of numbered(script)) {
    if (pauseMinutes) proxy = await proxy.stop().then(startProxy);
    history.push(wire.user(user, image));
    for (const reply of replies) {
      const body = JSON.stringify(wire.request(model, tools, history));
      const headers = { "content-type": "application/json" };
      const response = await fetch(proxy.url + wire.path, { method: "POST", headers, body });
      expect(response.status, await response.text()).toBe(200);
      history.push(...wire.said(reply), ...(reply.calls.length > 0 ? wire.results(reply.calls) : []));
    }
  }
  return upstream.bodies.map((body) => ({ body }));
}
