// Bundles the page into one module of strings, so that the server and reports look up no file at run time.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { noticesFor } from "../../scripts/lib/notices.mjs";
import { ROOT } from "../../scripts/lib/run.mjs";

const outdir = join(ROOT, "packages/studio/dist");
const { outputFiles, metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: { script: "packages/studio/src/page/main.tsx", style: "packages/studio/src/page/styles/index.css" },
  outdir,
  bundle: true,
  minify: true,
  write: false,
  // The page takes a few constants from the index of other packages. The modules that need Node are shaken out.
  external: ["node:*"],
  target: ["chrome123", "firefox120", "safari17.5"],
  loader: { ".woff2": "dataurl" },
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});

/** @param {string} name */
const output = (name) => outputFiles.find((file) => file.path.endsWith(name))?.text;
const assets = {
  script: output("script.js"),
  style: output("style.css"),
  notices: noticesFor(Object.keys(metafile.inputs)),
};
mkdirSync(outdir, { recursive: true });
writeFileSync(join(outdir, "assets.js"), `export default ${JSON.stringify(assets)};\n`);
