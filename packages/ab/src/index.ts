export { ARMS, type Arm } from "./results.ts";
export { type ExperimentOptions, type Outcome, runExperiment } from "./run-experiment.ts";
export type { Tally } from "./summarise.ts";
