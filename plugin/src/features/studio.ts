import type { MountedStudio } from "@contextclaw/studio";
import type { Runtime } from "../runtime.ts";
import type { PluginApi } from "../sdk.ts";

const PAGE_PATH = "/plugins/contextclaw/studio";
const DATA_PATH = "/plugins/contextclaw/data";

/** Loaded when the tab is first opened, so that it adds nothing to the gateway's start. */
async function mount(runtime: Runtime): Promise<MountedStudio> {
  const { mountStudio } = await import("@contextclaw/studio");
  return mountStudio(DATA_PATH, { openClawStateDir: runtime.stateDir, store: runtime.storeFor() });
}

/** Studio as a tab of the Control UI. The gateway's auth guards the page, and only the page has a token for the data. */
export function register(api: PluginApi, runtime: Runtime): void {
  let mounted: Promise<MountedStudio> | undefined;
  const serve =
    (part: keyof MountedStudio): MountedStudio["page"] =>
    async (request, response) => {
      mounted ??= mount(runtime);
      await (await mounted)[part](request, response);
    };
  api.registerHttpRoute({ path: PAGE_PATH, match: "prefix", auth: "gateway", handler: serve("page") });
  api.registerHttpRoute({ path: DATA_PATH, match: "prefix", auth: "plugin", handler: serve("data") });
  api.session.controls.registerControlUiDescriptor({
    surface: "tab",
    id: "studio",
    slug: "contextclaw",
    label: "ContextClaw",
    description: "The context and the bill of each session, live.",
    icon: "barChart",
    group: "control",
    requiredScopes: ["operator.read"],
    path: PAGE_PATH,
  });
}
