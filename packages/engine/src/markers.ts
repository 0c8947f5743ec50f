/** Finds the pointers that a history itself carries, in the places where the engine writes them. */
import {
  type CallInfo,
  classifyCommand,
  commandsOfScript,
  FOLD_OPENING,
  type History,
  INDEX_OPENING,
  type Item,
  pointersIn,
  recallByTool,
} from "@contextclaw/core";

export interface Marker {
  id: string;
  message: number;
  /** It ends output that `admit` compressed, so the history has no other copy. */
  isOnlyCopy: boolean;
}

const ADMIT_ENDING = recallByTool("");
const ADMITTED = String.raw`\[contextclaw: .{0,400}?${ADMIT_ENDING}(cc_[0-9a-f]{12})\]`;
const ON_OWN_LINE = new RegExp(`^${ADMITTED}\\r?$`, "gm");
/** What a script returns is JSON, in which a line break is spelled out. */
const ON_OWN_LINE_IN_JSON = new RegExp(String.raw`(?:^|\\n)${ADMITTED}(?=$|[\\"])`, "gm");
const INDEX_ROW = /^cc_[0-9a-f]{12}(?= ")/gm;

/** A file that is read or printed is never compressed, so a marker in it is the file's own text. */
function mayBeCompressed(call: CallInfo): boolean {
  if (call.script) return Boolean(commandsOfScript(call));
  return call.command !== undefined && classifyCommand(call.command).kind !== "verbatim";
}

function pointersOf({ slot, role, call }: Item): Omit<Marker, "message">[] {
  const { text } = slot;
  const stubs = (ids: string[]) => ids.map((id) => ({ id, isOnlyCopy: false }));
  if (slot.isStub) return stubs([slot.id]);
  if (role !== "toolResult" || slot.kind !== "text" || !call) return [];
  if (call.kind === "recall") {
    if (text.startsWith(FOLD_OPENING)) return stubs(pointersIn(text).slice(0, 1));
    return text.startsWith(INDEX_OPENING) ? stubs(text.match(INDEX_ROW) ?? []) : [];
  }
  if (!text.includes(ADMIT_ENDING) || !mayBeCompressed(call)) return [];
  const marker = call.script ? ON_OWN_LINE_IN_JSON : ON_OWN_LINE;
  return Array.from(text.matchAll(marker), ([, id = ""]) => ({ id, isOnlyCopy: true }));
}

/** A history's items stay the same list for as long as it only grows, so each is looked at once. */
const found = new WeakMap<Item[], { items: number; markers: Marker[] }>();

export function markersIn({ items }: History): readonly Marker[] {
  const known = found.get(items) ?? { items: 0, markers: [] };
  found.set(items, known);
  for (const item of items.slice(known.items))
    for (const pointer of pointersOf(item)) known.markers.push({ ...pointer, message: item.message });
  known.items = items.length;
  return known.markers;
}
