import { open } from "node:fs/promises";
import { messageOf } from "@contextclaw/core";
import type { Ledger, Session } from "@contextclaw/insight";
import type { ItemText, Report, SessionView } from "./contract.ts";
import { renderPage } from "./render-page.ts";
import { type OpenedSession, openSession, type SessionInput } from "./view/open-session.ts";

export interface HtmlReport {
  /** With `record`, output that was shrunk on arrival is shown as such. */
  add(session: Session, ledger: Ledger, record?: SessionInput["record"]): void;
  write(file: string): Promise<void>;
}

/** Titles and labels quote the messages: first words, paths and commands. Files and hooks are named by the same. */
function withoutText({ title: _title, alias: _alias, items, prefix, ...view }: SessionView): SessionView {
  return {
    ...view,
    items: items.map(({ label: _label, ...item }) => item),
    prefix: prefix.map((part) => (part.kind === "mcp" ? part : { ...part, name: "" })),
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

  async function gather(): Promise<Report> {
    const sessions = views.map(({ series: _s, marks: _m, items: _i, prefix: _p, warnings: _w, ...row }) => row);
    const texts: Report["texts"] = {};
    for (const session of kept) texts[session.row.key] = await textsOf(session);
    return {
      createdAt: Date.now(),
      list: { sessions, pending: 0, problems: [] },
      views: Object.fromEntries(views.map((view) => [view.key, view])),
      texts: withText ? texts : undefined,
    };
  }

  return {
    add(session, ledger, record) {
      const opened = openSession({ key: `s${views.length + 1}`, session, ledger, record });
      views.push(withText ? opened.view() : withoutText(opened.view()));
      if (withText) kept.push(opened);
    },
    async write(file) {
      try {
        await writePrivately(file, await renderPage({ mode: "report", report: await gather() }));
      } catch (cause) {
        const why =
          cause instanceof RangeError ? "it is too large for one page, so name fewer sessions" : messageOf(cause);
        throw new Error(`Cannot write the report to ${file}: ${why}`, { cause });
      }
    },
  };
}
