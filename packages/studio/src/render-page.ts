import { hash } from "node:crypto";
import type { Boot } from "./contract.ts";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 28"><rect width="28" height="28" rx="7" fill="#2f62d9"/><path d="M11 7 7 21M16 10l-3 11M21 14l-2 7" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>',
)}`;

const allow = (source: string): string => `'sha256-${hash("sha256", source, "base64")}'`;

/** The whole page in one document. Its policy lets only its own script run, and reach only its own server. */
export async function renderPage(boot: Boot): Promise<string> {
  const { script, style, notices } = (await import("#assets")).default;
  const policy = [
    "default-src 'none'",
    `script-src ${allow(script)}`,
    `style-src ${allow(style)}`,
    "font-src data:",
    "img-src data:",
    `connect-src ${boot.mode === "live" ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  // With no "<" left in it, the data cannot end its element.
  const data = JSON.stringify(boot).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>ContextClaw Studio</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>Studio needs JavaScript. In OpenClaw, set gateway.controlUi.embedSandbox to "scripts".</noscript>
<div id="app"></div>
<script id="boot" type="application/json">${data}</script>
<script>${script}</script>
<!--
${notices.replace(/-{2,}/g, "")}
-->
</body>
</html>
`;
}
