import { expect, it } from "vitest";
import { summarise } from "./summarise.ts";

/**
 * One pair a task. The baseline costs $1; `outcomes` has a letter a task: both, only baseline (l), only candidate (w),
 * neither.
 */
function experiment(ratios: number[], outcomes = "b".repeat(ratios.length)) {
  const trials = ratios.flatMap((ratio, at) =>
    [
      { arm: "baseline", cost: 1, passed: "bl".includes(outcomes[at]) },
      { arm: "candidate", cost: ratio, passed: "bw".includes(outcomes[at]) },
    ].map((trial) => ({ ...trial, task: `t${at}`, round: 1, attempt: `${trial.arm}${at}`, recalls: 0 })),
  );
  return { trials, calls: trials };
}

const CHEAP = [0.5, 0.6, 0.55, 0.5, 0.6, 0.55];
const DEAR = CHEAP.map((ratio) => 1 / ratio);

it.each([
  ["cheaper", CHEAP, "bbbbbb", "better"],
  ["cheaper, with one more failure", CHEAP, "bbbbbl", "cannot tell"],
  ["cheaper because it gives up", CHEAP, "llllll", "worse"],
  ["cheaper where nothing passes", CHEAP, "nnnnnn", "cannot tell"],
  ["dearer", DEAR, "bbbbbb", "worse"],
  ["dearer, with one more pass", DEAR, "bbbbbw", "cannot tell"],
  ["dearer, and the only one to pass", DEAR, "wwwwww", "better"],
  ["cheaper on average, within the noise", [0.5, 1.3, 0.8], "bbb", "cannot tell"],
  ["cheaper in a single pair", [0.1], "b", "cannot tell"],
])("judges a candidate that is %s", (_, ratios, outcomes, verdict) => {
  expect(summarise(experiment(ratios, outcomes)).verdict).toBe(verdict);
});

it("charges failures to the successes, and keeps a trial without a partner out of the comparison", () => {
  const { trials, calls } = experiment([2, 4, 9], "blb");
  const summary = summarise({ trials: trials.slice(0, -1), calls });
  expect(summary).toMatchObject({ baseline: { spend: 2 }, candidate: { spend: 6, costPerSuccess: 6 }, spent: 18 });
});
