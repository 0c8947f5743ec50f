export { answerHook } from "./answer-hook.ts";
export { DEFAULT_GATE_LINES, GATE_MODES, type GateSettings, judgeRead } from "./judge-read.ts";
