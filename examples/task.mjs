// What all the examples do: read a long log, talk of other things, then need one of its lines again.

export const MODEL = process.env.MODEL ?? "claude-sonnet-4-5";

export const QUESTIONS = [
  "Read deliveries.log and tell me how many lines it has.",
  "Suggest a better name for the file.",
  "Without reading the file again: where did parcel 120 go?",
];

const TOWNS = ["Bergen", "Cork", "Delft", "Evora", "Ghent", "Lucca", "Tartu"];
const LOG = Array.from(
  { length: 240 },
  (_, at) => `parcel ${at + 1} went to ${TOWNS[at % 7]} and weighed ${200 + at * 3} g`,
);

/** Stands in for the file system, so that a live model can read nothing of yours. @param {{ path: string }} input */
export const readFile = ({ path }) => (path.endsWith("deliveries.log") ? LOG.join("\n") : `There is no ${path}.`);

/** @param {import("contextclaw").Report} report */
export function printReport({ viewTokens, originalTokens }) {
  console.log(`  sending ${viewTokens} of ${originalTokens} tokens`);
}
