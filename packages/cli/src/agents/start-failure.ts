import type { Agent } from "./agent.ts";

/** Says how to get an agent that could not be started. Any other error is returned as it is. */
export function startFailure(program: string, { title, npm }: Agent, cause: unknown): unknown {
  const { code, syscall } = cause as NodeJS.ErrnoException;
  if (syscall !== `spawn ${program}`) return cause;
  const missing = `${program} is not on the PATH. Install ${title} with: npm install -g ${npm}`;
  return new Error(code === "ENOENT" ? missing : `Cannot start ${program}: ${code}`, { cause });
}
