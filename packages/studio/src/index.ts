/** What the workspace's other packages use. Any module can also be imported alone, as `@contextclaw/studio/PATH`. */
export { createHtmlReport } from "./html-report.ts";
export { startStudio } from "./server/start-studio.ts";
