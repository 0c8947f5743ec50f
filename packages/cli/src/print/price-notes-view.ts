import { join } from "node:path";
import type { PriceNotes } from "@contextclaw/insight";
import { contextClawHome } from "@contextclaw/store";
import { oneLine, plural } from "./format.ts";
import { colour, toJson } from "./output.ts";

export function priceNotesView({ unpricedModels, subscriptions }: PriceNotes): string {
  const lines: string[] = [];
  if (subscriptions.length > 0)
    lines.push(
      `A subscription pays for ${oneLine(subscriptions.join(", "))}: those dollars are a list-price equivalent, and no invoice.`,
    );
  const [first] = unpricedModels;
  if (first) {
    const named = unpricedModels.map(({ model, calls }) => `${oneLine(model)} (${plural(calls, "call")})`);
    lines.push(
      `${colour.yellow("No price is known")} for ${named.join(", ")}, so the cost leaves that out.`,
      `Give one, per million tokens, in ${join(contextClawHome(), "settings.json")}:`,
      `  { "models": { ${toJson(first.model)}: { "input": 1, "output": 4 } } }`,
    );
  }
  return lines.join("\n");
}
