import { render } from "preact";
import type { Boot } from "../contract.ts";
import { App } from "./app.tsx";
import { liveSource, reportSource } from "./data/source.ts";
import { followAddress } from "./shared/address.ts";

const boot: Boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
const source = boot.mode === "live" ? liveSource(boot) : reportSource(boot.report);
followAddress(boot.mode === "live" ? boot.viewer?.place : undefined);
render(<App source={source} />, document.getElementById("app") ?? document.body);
