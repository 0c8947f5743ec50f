import { hash } from "node:crypto";
import { type Message, pointerOf, pointersIn } from "@contextclaw/core";

const START = 1_800_000_000_000;

/** About 4 KB that differ for each seed and turn, with characters that careless encodings lose. */
function fileText(seed: string, turn: number): string {
  const lines = Array.from(
    { length: 50 },
    (_, line) => `const v${line} = "${hash("sha256", `${seed}/${turn}/${line}`)}";`,
  );
  return `${lines.join("\n")}\r\n// é 😀 ${turn % 2 ? "\ud800" : ""}\n`;
}

/** A scripted history in which each turn reads one file. It ends with the user's next message. */
export function conversation(seed: string, turns: number): Message[] {
  const ask = (turn: number) => ({ role: "user", content: `Task ${turn}`, timestamp: START + turn * 1000 });
  const past = Array.from({ length: turns }, (_, turn): Message[] => {
    const call = { type: "toolCall", id: `call_${turn}`, name: "read", arguments: { path: `src/file${turn}.ts` } };
    return [
      ask(turn),
      { role: "assistant", content: [call] },
      {
        role: "toolResult",
        toolCallId: call.id,
        toolName: "read",
        content: [{ type: "text", text: fileText(seed, turn) }],
      },
      { role: "assistant", content: [{ type: "text", text: `Done with ${turn}.` }] },
    ];
  });
  return [...past.flat(), ask(turns)];
}

export const pointersOf = (messages: readonly Message[]): string[] => [
  ...new Set(pointersIn(JSON.stringify(messages))),
];

/** What each pointer of such a history must resolve to. */
export function originalsOf(seed: string, turns: number): Map<string, string> {
  const texts = Array.from({ length: turns }, (_, turn) => fileText(seed, turn));
  return new Map(texts.map((text) => [pointerOf({ kind: "text", text }), text]));
}
