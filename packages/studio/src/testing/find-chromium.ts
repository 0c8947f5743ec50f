import { spawnSync } from "node:child_process";
import { onPath } from "../../../../scripts/lib/conda.mjs";

const installed = () =>
  process.env.CHROMIUM || ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => onPath(name))[0];

/** The browser named by CHROMIUM, or one on PATH, or else Debian's, which is then installed. */
export function findChromium(): string {
  if (!installed()) {
    const install = "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core";
    // Test files run side by side, and apt admits one at a time.
    const command = [
      "flock",
      "/var/cache/apt",
      "sh",
      "-c",
      `command -v chromium || { export DEBIAN_FRONTEND=noninteractive; ${install}; }`,
    ];
    const [program, ...args] = process.getuid?.() === 0 ? command : ["sudo", "-n", ...command];
    spawnSync(program as string, args, { stdio: ["ignore", "ignore", "inherit"] });
  }
  const path = installed();
  if (!path)
    throw new Error("Chromium is missing and apt could not install it. Install it, or set CHROMIUM to its path.");
  return path;
}
