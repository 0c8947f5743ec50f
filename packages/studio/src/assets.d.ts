/** The bundled page, which build.mjs writes to dist/assets.js. */
declare const assets: { script: string; style: string; notices: string };
export default assets;
