/**
 * A plan as a diff of values. One of lines would show their neighbours, and a config holds keys: all of them, if it is
 * written on one line.
 */
import { isDeepStrictEqual } from "node:util";
import type { UpstreamAddress } from "@contextclaw/proxy";
import { valuesIn } from "../config/changed-file.ts";
import type { Edit } from "../config/edits.ts";
import { valueAt } from "../config/syntax.ts";
import { TextFiles } from "../config/text-files.ts";
import { printable } from "../failure.ts";
import { colour } from "../print/output.ts";
import type { Plan } from "./plan.ts";

/** Without a login, a query, or a part of the path that is long enough to be a token. */
const shownUrl = (url: string): string =>
  url
    .replace(/\/\/[^/]*@/, "//…@")
    .replace(/[?#].*/, "?…")
    .replace(/(?<=[^/]\/)[^/]{24,}/g, "…");

export const shownUpstream = (upstream: UpstreamAddress): string =>
  typeof upstream === "object" && "key" in upstream
    ? `${upstream.key} (on a subscription, ${upstream.subscription})`
    : shownUrl(String(upstream));

const isUrl = (value: unknown): value is string => typeof value === "string" && /^\w+:\/\//.test(value);

/** Of what the user wrote, only a URL, a number, a switch or a plain word is shown. */
function shown(value: unknown, isOurs: boolean): string {
  if (isUrl(value) && !value.startsWith("file:")) return JSON.stringify(shownUrl(value));
  const isHarmless = isOurs || /^"?[\w.-]{0,12}"?$/.test(JSON.stringify(value));
  return isHarmless ? JSON.stringify(value) : "…";
}

function linesOf({ path, joins }: Edit, [before, after]: unknown[], ours: unknown[]): string[] {
  const entriesIn = (values: unknown) => {
    const found = valueAt(values, path);
    return joins && Array.isArray(found) ? found : found === undefined ? [] : [found];
  };
  const among = (values: unknown[], value: unknown) => values.some((each) => isDeepStrictEqual(each, value));
  const name = path.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join(".") + (joins ? "[]" : "");
  const only = (here: unknown, there: unknown) =>
    entriesIn(here)
      .filter((value) => !among(entriesIn(there), value))
      .map((value) => printable(`${name} = ${shown(value, among(ours, value))}`));
  return [
    ...only(before, after).map((line) => colour.red(`  - ${line}`)),
    ...only(after, before).map((line) => colour.green(`  + ${line}`)),
  ];
}

/** A section for each file whose values change. */
export function planView({ files, touched }: Plan): string[] {
  const onDisk = new TextFiles();
  const ours = touched.flatMap(({ edits }) => edits.map(({ value }) => value));
  return [...new Map(touched.map((each) => [each.file, each])).values()].flatMap((config) => {
    const { file } = config;
    const states = [onDisk, files].map((each) => valuesIn(each, config));
    const edits = touched.filter((each) => each.file === file).flatMap((each) => each.edits);
    const lines = new Set(edits.flatMap((edit) => linesOf(edit, states, ours)));
    const [was, stays] = [onDisk, files].map((each) => each.read(file, (text) => text !== undefined));
    const note = was ? (stays ? "" : " (removed)") : " (new)";
    return lines.size > 0 ? [[colour.bold(printable(file) + note), ...lines].join("\n")] : [];
  });
}
