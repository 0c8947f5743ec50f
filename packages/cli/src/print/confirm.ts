import { createInterface } from "node:readline/promises";

/** Undefined without a terminal to ask on. */
export async function confirmChanges(): Promise<boolean | undefined> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Make these changes? [Y/n] ").catch(() => "no");
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}
