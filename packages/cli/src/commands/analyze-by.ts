import { type Grouping, openJournals, readBreakdown, readUserModels, type Selection } from "@contextclaw/insight";
import type { StoreAddress } from "@contextclaw/store";
import { nothingSelected, warnOfMissingStore } from "../options.ts";
import { breakdownView } from "../print/breakdown-view.ts";
import { print, printJson, warn } from "../print/output.ts";
import { priceNotesView } from "../print/price-notes-view.ts";
import { progress } from "../print/progress.ts";

/** `analyze --by`. */
export async function runBreakdown(by: Grouping, flags: Selection & StoreAddress & { json?: boolean }): Promise<void> {
  warnOfMissingStore(flags);
  const models = readUserModels(warn);
  // An engine's record holds the prices that its host knew.
  const journals = openJournals({ ...flags, onWarning: warn });
  const bar = progress("Reading");
  try {
    const breakdown = await readBreakdown(by, flags, { models, journals, onWarning: warn, onProgress: bar.update });
    bar.stop();
    if (!breakdown) throw nothingSelected(flags);
    if (flags.json) printJson(breakdown);
    else print(breakdownView(breakdown), priceNotesView(breakdown));
  } finally {
    bar.stop();
    await journals.close();
  }
}
