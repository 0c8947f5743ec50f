import type { Settings } from "@contextclaw/core";
import type { UpstreamAddress } from "@contextclaw/proxy";
import type { Lasting } from "./lasting.ts";

/** One run of an agent, as its launcher sees it. */
export interface Run {
  /** The user's own arguments for the agent. */
  args: string[];
  settings: Settings;
  /** A private folder, which is removed when the run ends. */
  scratch: string;
  /** For the line that ends the run. */
  warn(message: string): void;
  /** Starts the run's proxy, and resolves to the base URL that stands for `upstream`. */
  proxyTo(upstream: UpstreamAddress): Promise<string>;
}

export interface Launch {
  args: string[];
  /** Added to the user's environment. */
  env?: Record<string, string>;
  /** After the run: saves what the agent wrote into the scratch folder, and would otherwise have written to the user's. */
  finish?(): void;
  /** For an agent that runs the engine itself: asked after the run, for the transcripts that hold its calls. */
  transcripts?(): Promise<string[]>;
  /** Asked with `transcripts`. */
  onSubscription?(): boolean;
}

/** A coding agent that `run` can start and `enable` can set up. */
export interface Agent {
  title: string;
  /** Its package on npm. */
  npm: string;
  /** Reads the user's files, and writes only to `run.scratch`. It rejects with the reason if the engine cannot be put in. */
  launch(run: Run): Promise<Launch>;
  lasting: Lasting;
}
