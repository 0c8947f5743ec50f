import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Group } from "./cases.ts";

export interface Sample {
  name: string;
  group: Group;
  command: string;
  exitCode: number;
  output: string;
  evidence: string[];
}

export const FIXTURES = join(import.meta.dirname, "../../packages/core/src/compress/fixtures");

export function capturedSamples(): Sample[] {
  const index: Omit<Sample, "output">[] = JSON.parse(readFileSync(join(FIXTURES, "index.json"), "utf8"));
  return index.map((entry) => ({ ...entry, output: readFileSync(join(FIXTURES, `${entry.name}.txt`), "utf8") }));
}

/** A published output comes without its command, so the command is told from a word in the file's name. */
const COMMANDS: [RegExp, string, Group][] = [
  [/pytest/, "pytest", "test"],
  [/unittest/, "python -m unittest", "test"],
  [/cargo/, "cargo test", "test"],
  [/maven/, "mvn test", "test"],
  [/gradle/, "gradle test", "test"],
  [/jest|npm/, "npm test", "test"],
  [/lint|ruff|mypy/, "make lint", "log"],
];
const FAILED = /(?:completed with exit code|build exited with) [1-9]/;

export function corpusSamples(corpus: string | undefined): Sample[] {
  if (!corpus) return [];
  const folder = existsSync(join(corpus, "outputs")) ? join(corpus, "outputs") : corpus;
  const files = readdirSync(folder).filter((file) => /\.(?:txt|log|out)$/.test(file));
  return files.sort().map((file) => {
    const name = file.replace(/\.\w+$/, "");
    const subject = name.split("--").at(-1) ?? name;
    const [, command = subject.replaceAll("-", " "), group = "other"] =
      COMMANDS.find(([word]) => word.test(subject)) ?? [];
    const output = readFileSync(join(folder, file), "utf8");
    return { name, group, command, exitCode: FAILED.test(output) ? 1 : 0, output, evidence: [] };
  });
}
