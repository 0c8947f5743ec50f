import type { PrefixPart } from "../../contract.ts";
import { joined, percent, sum } from "../../format.ts";
import { sizeInWords, sizeOf, type Unseen } from "../call/window-at.ts";
import { Swatch } from "../shared/swatch.tsx";

const WHAT_IT_IS: Record<Unseen["type"], string> = {
  "system-prompt":
    "Every request starts with the host's instructions and the definitions of its tools, those of MCP servers among them. The size is what the provider counted in the first request beyond its messages. Where earlier history is missing too, the split between the two is a guess.",
  unrecorded:
    "The provider counted these tokens, and the transcript does not hold them. They can be the earlier history of a resumed session, hidden reasoning, or text that the host adds as it sends a request.",
};

const KINDS: Record<PrefixPart["kind"], string> = {
  system: "System prompt",
  tools: "The host's tools",
  mcp: "MCP server",
  memory: "Memory file",
  skills: "List of skills",
  agents: "List of sub-agents",
  hook: "Hook",
};

type Line = { kind: string; name?: string; tokens: number };

/** The user names these. The name of any other part says what it is. */
const NAMED_BY_USER = new Set<PrefixPart["kind"]>(["mcp", "memory", "hook"]);

function lineOf({ kind, name, tokens }: PrefixPart): Line {
  if (NAMED_BY_USER.has(kind) || !name) return { kind: KINDS[kind], name, tokens };
  return { kind: name.replace(/^./, (first) => first.toUpperCase()), tokens };
}

const linesOf = (parts: readonly PrefixPart[]): Line[] => parts.map(lineOf).sort((a, b) => b.tokens - a.tokens);

function Parts({ lines }: { lines: Line[] }) {
  const whole = sum(lines.map((line) => line.tokens));
  return (
    <table class="parts">
      <caption>What is in it</caption>
      <tbody>
        {lines.map(({ kind, name, tokens }, place) => (
          <tr key={place}>
            <th scope="row">
              {kind} <span class="quiet">{name}</span>
            </th>
            <td class="quiet">{percent(tokens / whole)}</td>
            <td>{sizeOf(tokens)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `prefix` is given for the block that holds it. */
export function UnseenDetails({ block, prefix }: { block: Unseen; prefix?: readonly PrefixPart[] }) {
  const inside = linesOf(prefix?.filter((part) => !part.inHistory) ?? []);
  // These have their sizes as items, with the host's wrapping around them.
  const beside = linesOf(prefix?.filter((part) => part.inHistory) ?? []).map(({ kind, name }) => name || kind);
  const rest = block.tokens - sum(inside.map((line) => line.tokens));
  const unexplained = rest >= 1 ? [{ kind: "Not itemised by the transcript", tokens: rest }] : [];
  return (
    <>
      <p class="quiet">
        <Swatch paint={block.paint} /> {joined(block.paint.name, sizeInWords(block.tokens))}
      </p>
      <p>{WHAT_IT_IS[block.type]}</p>
      {prefix && <Parts lines={[...inside, ...unexplained]} />}
      {rest <= -1 && <p class="quiet">The parts are estimates, and come to more than the provider counted.</p>}
      {beside.length > 0 && <p class="quiet">Sent beside it, and listed as items: {joined(...new Set(beside))}</p>}
    </>
  );
}
