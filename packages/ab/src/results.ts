import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ContextClawError } from "@contextclaw/core";
import { parseObject } from "@contextclaw/wire";
import * as v from "valibot";

export const ARMS = ["baseline", "candidate"] as const;
export type Arm = (typeof ARMS)[number];

const attempt = { attempt: v.string(), arm: v.picklist(ARMS) };
const lineSchema = v.variant("kind", [
  v.object({ kind: v.literal("experiment"), design: v.record(v.string(), v.unknown()) }),
  // `cost` is in dollars, and absent if the reply broke off before its usage.
  v.object({
    kind: v.literal("call"),
    ...attempt,
    cost: v.optional(v.number()),
    recalls: v.number(),
    changed: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal("trial"),
    ...attempt,
    task: v.string(),
    round: v.number(),
    passed: v.boolean(),
    timedOut: v.boolean(),
  }),
]);

type Line = v.InferOutput<typeof lineSchema>;
export type CallLine = Extract<Line, { kind: "call" }>;
export type TrialLine = Extract<Line, { kind: "trial" }>;

export const spendOf = (calls: readonly CallLine[]): number => calls.reduce((sum, call) => sum + (call.cost ?? 0), 0);

/** An experiment's log. Each call is written as it is metered, so that even a killed run's spend counts. */
export class Results {
  readonly calls: CallLine[] = [];
  readonly trials: TrialLine[] = [];
  readonly #file: string;

  /** Goes on with the experiment in `folder`, if that has the same design. */
  constructor(folder: string, design: Record<string, unknown>) {
    this.#file = join(folder, "results.jsonl");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const text = existsSync(this.#file) ? readFileSync(this.#file, "utf8") : "";
    const [head, ...rest] = text.split("\n").flatMap((line) => {
      const parsed = v.safeParse(lineSchema, parseObject(line.trim()));
      return parsed.success ? parsed.output : [];
    });
    // A log without any call may be started again with another design.
    if (text === "" || (head?.kind === "experiment" && rest.length === 0)) {
      rmSync(this.#file, { force: true });
      this.#write({ kind: "experiment", design });
      return;
    }
    this.#checkDesign(head, design);
    // Ends a line that a crash cut short.
    if (!text.endsWith("\n")) appendFileSync(this.#file, "\n");
    for (const line of rest) this.#keep(line);
  }

  add(line: CallLine | TrialLine): void {
    this.#keep(line);
    this.#write(line);
  }

  #checkDesign(head: Line | undefined, design: Record<string, unknown>): void {
    const differs = (key: string) =>
      head?.kind !== "experiment" || JSON.stringify(head.design[key]) !== JSON.stringify(design[key]);
    const changed = Object.keys(design).filter(differs);
    if (changed.length === 0) return;
    const message = `${this.#file} is of another experiment (it differs in: ${changed.join(", ")}). Give another --out.`;
    throw new ContextClawError("INVALID_INPUT", message);
  }

  #keep(line: Line): void {
    if (line.kind === "call") this.calls.push(line);
    if (line.kind === "trial") this.trials.push(line);
  }

  #write(line: Line): void {
    appendFileSync(this.#file, `${JSON.stringify(line)}\n`, { mode: 0o600 });
  }
}
