export { createHtmlReport } from "./html-report.ts";
export { type MountedStudio, mountStudio } from "./server/mount-studio.ts";
export { startStudio } from "./server/start-studio.ts";
