import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { exactCounter, type PreparedStretch, prepareStretch, readTranscripts } from "@contextclaw/insight";
import demo from "../../packages/cli/src/demo/fixtures/transcript.json" with { type: "json" };

export interface Transcript {
  name: string;
  /** Those of its sub-agents too. */
  stretches: PreparedStretch[];
}

/** The corpus's transcripts, by name. Without a corpus: the demo's. */
export async function loadTranscripts(corpus: string | undefined): Promise<Transcript[]> {
  const countTokens = await exactCounter();
  if (!corpus) {
    console.log("No corpus folder was given, so this runs on the demo's one scripted transcript.\n");
    return [{ name: "demo", stretches: [prepareStretch(demo, countTokens)] }];
  }
  const folder = existsSync(join(corpus, "sessions")) ? join(corpus, "sessions") : corpus;
  const byName = new Map<string, PreparedStretch[]>();
  for await (const { source, stretches } of readTranscripts([folder])) {
    const name = source.kind === "file" ? basename(source.path).replace(/\.jsonl?(\.gz)?$/, "") : source.key;
    const prepared = stretches
      .map((stretch) => prepareStretch(stretch, countTokens))
      .filter(({ calls }) => calls.size > 0);
    if (prepared.length > 0) byName.set(name, [...(byName.get(name) ?? []), ...prepared]);
  }
  if (byName.size === 0) console.log(`There is no transcript in ${folder}.\n`);
  return [...byName].map(([name, stretches]) => ({ name, stretches })).sort((a, b) => a.name.localeCompare(b.name));
}
