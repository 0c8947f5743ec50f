import { expect, test, vi } from "vitest";
import { foldStampedRuns } from "./filters/fold-repeats.ts";
import { shrink } from "./shrink.ts";

vi.mock("./filters/fold-repeats.ts", { spy: true });

const shrinkOutput = (output) =>
  shrink({
    command: "./run",
    output,
    succeeded: true,
    level: "eco",
    mayOmit: true,
    redact: (text) => text,
    howToRecall: (id) => id,
  });

test("other work goes on while a flood of short lines is compressed", async () => {
  const order = [];
  vi.mocked(foldStampedRuns).mockImplementationOnce(() => {
    setImmediate(() => order.push("other work"));
    // Use up the slice, however fast the machine is.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
  });
  vi.mocked(foldStampedRuns).mockImplementationOnce(() => void order.push("second part"));
  await shrinkOutput("a\nb\n".repeat(30_000));
  expect(order).toEqual(["other work", "second part"]);
});

test("a filter that rewords a line is caught", async () => {
  const reword = (line) => ({ ...line, text: line.text.replace("48", "8") });
  vi.mocked(foldStampedRuns).mockImplementationOnce((lines) => ({ reason: "x", lines: lines.slice(0, 5).map(reword) }));
  await expect(shrinkOutput("48 parcels were weighed at the depot\n".repeat(200))).rejects.toThrow(/fidelity/);
});
