/** How far the default token estimate is from tiktoken's count, on the text of a corpus. */
import { describeHistory, estimateTokens } from "@contextclaw/core";
import { exactCounter, readTranscripts } from "@contextclaw/insight";
import { printTable } from "./lib/markdown.ts";

/** In shorter text, one token more or less is a large error that matters to nobody. */
const LEAST_TOKENS = 50;

interface Sample {
  type: string;
  session: string;
  exact: number;
  estimate: number;
}

async function samplesOf(corpus: string): Promise<Sample[]> {
  const count = await exactCounter();
  const samples: Sample[] = [];
  for await (const { id: session, stretches } of readTranscripts([corpus]))
    for (const { messages } of stretches)
      for (const { type, text, message } of describeHistory({ messages }))
        if (text && !messages[message]?.inherited)
          samples.push({ type, session, exact: count(text), estimate: estimateTokens(text) });
  return samples;
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const errorOfSum = (samples: Sample[]): number =>
  samples.reduce((sum, { estimate }) => sum + estimate, 0) / samples.reduce((sum, { exact }) => sum + exact, 0) - 1;

function row(name: string, samples: Sample[]): (string | number)[] {
  const sized = samples.filter(({ exact }) => exact >= LEAST_TOKENS);
  const errors = sized.map(({ estimate, exact }) => Math.abs(estimate / exact - 1)).sort((a, b) => a - b);
  const quantile = (share: number) => percent(errors[Math.floor(errors.length * share)] ?? 0);
  return [name, sized.length, percent(errorOfSum(samples)), quantile(0.5), quantile(0.95)];
}

const groupBy = (samples: Sample[], key: "type" | "session"): [string, Sample[]][] =>
  [...new Set(samples.map((sample) => sample[key]))].map((name) => [
    name,
    samples.filter((sample) => sample[key] === name),
  ]);

const corpus = process.argv[2];
if (!corpus) console.log("This needs a corpus folder.");
else {
  const samples = await samplesOf(corpus);
  const types = groupBy(samples, "type").sort(([, a], [, b]) => b.length - a.length);
  printTable(
    ["Type", `Items of ${LEAST_TOKENS} tokens or more`, "Error of the sum", "Median item", "95th percentile"],
    [row("all", samples), ...types.map(([type, own]) => row(type, own))],
  );
  const sessions = groupBy(samples, "session").map(([, own]) => errorOfSum(own));
  console.log(`A whole session is off by ${percent(Math.min(...sessions))} to ${percent(Math.max(...sessions))}.`);
}
