import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { noticesFor } from "./notices.mjs";
import { priceTableAsJson } from "./price-table-as-json.mjs";
import { ROOT } from "./run.mjs";

/**
 * Bundles all but the manifest's dependencies and peers into `FOLDER/dist`.
 * @param {string} folder @param {Record<string, string>} entryPoints
 */
async function bundlePackage(folder, entryPoints) {
  const { build } = await import("esbuild");
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const outdir = join(folder, "dist");
  const workspaces = readdirSync(join(ROOT, "packages"));
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    // The plugin's own links exist only after a full install, which would fetch OpenClaw for a mere build.
    nodePaths: workspaces.map((name) => join(ROOT, "packages", name, "node_modules")),
    alias: Object.fromEntries(workspaces.map((name) => [`@contextclaw/${name}`, `./packages/${name}/src`])),
    // Bundled CommonJS requires Node's own modules.
    banner: { js: 'import { createRequire as __req } from "node:module"; const require = __req(import.meta.url);' },
    plugins: [priceTableAsJson],
    metafile: true,
    logLevel: "warning",
  });
  writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), noticesFor(Object.keys(metafile.inputs)));
}

export async function bundle() {
  const adapters = join(ROOT, "packages/adapters/src/entries");
  const subpaths = readdirSync(adapters);
  await bundlePackage(ROOT, {
    index: "packages/core/src/public.ts",
    cli: "packages/cli/src/main.ts",
    ...Object.fromEntries(subpaths.map((file) => [basename(file, ".ts"), join(adapters, file)])),
  });
  await bundlePackage(join(ROOT, "plugin"), { index: "plugin/src/index.ts" });
}
