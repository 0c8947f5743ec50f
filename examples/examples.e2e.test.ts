import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { rehearse } from "./testing/rehearse.ts";

it.each(["bare-loop", "langchain", "ai-sdk", "proxy-mcp"])(
  "%s evicts the log, recalls a line and answers",
  async (name) => {
    const { stdout, requests } = await rehearse(name);
    expect(requests.map((request) => request.results[0]?.includes("parcel 120 "))).toEqual([
      undefined,
      true,
      false,
      false,
      false,
    ]);
    expect(stdout).toContain("It has 240 lines.");
    expect(stdout).toContain("It went to Bergen.");
  },
);

it("loads no framework for the core, and only its own for an adapter", async () => {
  const script = `
    import { registerHooks } from "node:module";
    const frameworks = new Set();
    registerHooks({
      resolve(specifier, context, next) {
        frameworks.add(/^(ai$|langchain$|@cline)/.exec(specifier)?.[0]);
        return next(specifier, context);
      },
    });
    for (const entry of ["contextclaw", "contextclaw/cline", "contextclaw/ai-sdk"]) {
      await import(entry);
      console.log(entry, [...frameworks].join(""));
    }`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
    cwd: import.meta.dirname,
  });
  expect(stdout).toBe("contextclaw \ncontextclaw/cline \ncontextclaw/ai-sdk ai\n");
});
