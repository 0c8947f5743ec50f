import { open } from "node:fs/promises";
import { win32 } from "node:path";
import { messageOf } from "@contextclaw/core";
import type { Ledger, Review, Session } from "@contextclaw/insight";
import type { ItemText, Report, SessionView } from "./contract.ts";
import { renderPage } from "./render-page.ts";
import { type OpenedSession, openSession, type SessionInput } from "./view/open-session.ts";

export interface HtmlReport {
  /** With `record`, output that was shrunk on arrival is shown as such. */
  add(session: Session, ledger: Ledger, record?: SessionInput["record"]): void;
  write(file: string, review?: Review): Promise<void>;
}

/** Titles and labels quote the messages: first words, paths and commands. Files and hooks are named by the same. */
function withoutText({ title: _title, alias: _alias, items, prefix, ...view }: SessionView): SessionView {
  return {
    ...view,
    items: items.map(({ label: _label, ...item }) => item),
    prefix: prefix.map((part) => (part.kind === "mcp" ? part : { ...part, name: "" })),
  };
}

/** Advice names an instruction file by its path, which may be from Windows, a hook by its command, and a job by its words. */
function withoutPaths({ advice, replayed, running }: Review): Review {
  const named = replayed.prefix.filter(({ kind }) => kind === "memory" || kind === "hook");
  const hidden = (text: string) =>
    named
      .toSorted((a, b) => b.name.length - a.name.length)
      .reduce(
        (rest, { kind, name }) =>
          rest.replaceAll(name, () => (kind === "hook" ? "at the start" : win32.basename(name))),
        text.replace(/ “.*”/, ""),
      );
  return {
    advice: advice.map((each) => ({ ...each, finding: hidden(each.finding), action: hidden(each.action) })),
    replayed: { ...replayed, prefix: [] },
    running,
  };
}

/** A file that exists keeps its mode when it is opened, so that is narrowed before anything is written. */
async function writePrivately(path: string, text: string): Promise<void> {
  const file = await open(path, "w", 0o600);
  try {
    // A device, such as /dev/stdout, is not ours to change.
    if ((await file.stat()).isFile()) await file.chmod(0o600);
    await file.writeFile(text);
  } finally {
    await file.close();
  }
}

async function textsOf(session: OpenedSession): Promise<ItemText[]> {
  const texts: ItemText[] = [];
  for (let text = await session.text(0); text; text = await session.text(texts.length)) texts.push(text);
  return texts;
}

/** Studio as one file, with its data inside. It holds no message text unless `withText`. */
export function createHtmlReport({ withText = false }: { withText?: boolean } = {}): HtmlReport {
  const views: SessionView[] = [];
  const kept: OpenedSession[] = [];

  async function gather(review?: Review): Promise<Report> {
    const sessions = views.map(({ series: _s, marks: _m, items: _i, prefix: _p, warnings: _w, ...row }) => row);
    const texts: Report["texts"] = {};
    for (const session of kept) texts[session.row.key] = await textsOf(session);
    return {
      createdAt: Date.now(),
      list: { sessions, pending: 0, problems: [] },
      views: Object.fromEntries(views.map((view) => [view.key, view])),
      review: review && (withText ? review : withoutPaths(review)),
      texts: withText ? texts : undefined,
    };
  }

  return {
    add(session, ledger, record) {
      const opened = openSession({ key: `s${views.length + 1}`, session, ledger, record });
      views.push(withText ? opened.view() : withoutText(opened.view()));
      if (withText) kept.push(opened);
    },
    async write(file, review) {
      try {
        await writePrivately(file, await renderPage({ mode: "report", report: await gather(review) }));
      } catch (cause) {
        const why =
          cause instanceof RangeError ? "it is too large for one page, so name fewer sessions" : messageOf(cause);
        throw new Error(`Cannot write the report to ${file}: ${why}`, { cause });
      }
    },
  };
}
