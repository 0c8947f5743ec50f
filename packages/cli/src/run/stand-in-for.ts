import { spawn } from "node:child_process";
import { once } from "node:events";
import { isatty } from "node:tty";

export type Ending = { code: number; signal: null } | { code: null; signal: NodeJS.Signals };

const FROM_KEYBOARD: NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];
const FROM_PROGRAMS: NodeJS.Signals[] = ["SIGTERM", "SIGHUP", "SIGUSR2"];

/** Runs a program on this process's terminal, and passes signals on to it. Rejects if it cannot be started. */
export async function standInFor(program: string, args: string[], env: NodeJS.ProcessEnv): Promise<Ending> {
  const child = spawn(program, args, { stdio: "inherit", env });
  // A terminal signals both processes, and agents take a second Ctrl-C for the wish to quit.
  const hasTerminal = [0, 1, 2].some(isatty);
  const passOn = (signal: NodeJS.Signals) => (hasTerminal && FROM_KEYBOARD.includes(signal)) || child.kill(signal);
  const signals = [...FROM_KEYBOARD, ...FROM_PROGRAMS];
  for (const signal of signals) process.on(signal, passOn);
  try {
    const [code, signal] = await once(child, "exit");
    return { code, signal };
  } finally {
    for (const signal of signals) process.off(signal, passOn);
  }
}
