import type { IncomingMessage } from "node:http";
import { type Protocol, protocolFor } from "@contextclaw/wire";
import { meterReply, type Reply } from "../meter-reply.ts";

/** All that the meter reports of a reply to `path` that arrives in these chunks. */
export async function readReply(path: string, chunks: readonly Buffer[], encoding?: string, headers = {}) {
  const reports: { reply: Reply; problem: string | undefined }[] = [];
  const incoming = { headers: { ...headers, "content-encoding": encoding }, complete: true } as IncomingMessage;
  const protocol = protocolFor("POST", path) as Protocol;
  const tap = meterReply(protocol, incoming, (reply, problem) => reports.push({ reply, problem }));
  for (const chunk of chunks) tap.write(chunk);
  await tap.end();
  return reports;
}
