import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { noticesFor } from "./notices.mjs";
import { priceTableAsJson } from "./price-table-as-json.mjs";
import { ROOT } from "./run.mjs";

/**
 * Bundles all but the manifest's dependencies and peers into `FOLDER/dist`. Rolldown splits chunks by what is used and
 * not by what an index lists, so a short command loads only its own code.
 * @param {string} folder @param {Record<string, string>} input
 */
async function bundlePackage(folder, input) {
  const { build } = await import("rolldown");
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const dir = join(folder, "dist");
  const packages = join(ROOT, "packages");
  const workspaces = readdirSync(packages);
  const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  rmSync(dir, { recursive: true, force: true });
  const { output } = await build({
    cwd: ROOT,
    input,
    platform: "node",
    transform: { target: "node20.19" },
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    // The plugin's own links exist only after a full install, which would fetch OpenClaw for a mere build.
    resolve: {
      modules: ["node_modules", ...workspaces.map((name) => join(packages, name, "node_modules"))],
      alias: Object.fromEntries(workspaces.map((name) => [`@contextclaw/${name}`, join(packages, name, "src")])),
    },
    plugins: [priceTableAsJson],
    output: { dir, chunkFileNames: "chunks/[name]-[hash].js", comments: false },
  });
  const modules = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  writeFileSync(join(dir, "THIRD-PARTY-NOTICES.txt"), noticesFor(modules));
}

export async function bundle() {
  const adapters = ["langchain", "ai-sdk", "cline", "pi", "opencode"].map((name) => [
    name,
    `packages/adapters/src/${name}/index.ts`,
  ]);
  await bundlePackage(ROOT, {
    index: "packages/engine/src/public.ts",
    cli: "packages/cli/src/main.ts",
    "chunks/usage-worker": "packages/insight/src/read/usage-worker.ts",
    ...Object.fromEntries(adapters),
  });
  await bundlePackage(join(ROOT, "plugin"), { index: "plugin/src/index.ts" });
  // The command's package is the plugin too, because npm can build only a repository's root from a git URL.
  cpSync(join(ROOT, "plugin/dist"), join(ROOT, "dist/openclaw"), { recursive: true });
  cpSync(join(ROOT, "plugin/openclaw.plugin.json"), join(ROOT, "openclaw.plugin.json"));
}
