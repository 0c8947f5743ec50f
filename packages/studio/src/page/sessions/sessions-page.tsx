import type { ReviewState, SessionList } from "../../contract.ts";
import { count, counted, joined, sum } from "../../format.ts";
import { ReviewCard } from "../review/review-card.tsx";
import { changeAddress, useAddress } from "../shared/address.ts";
import { Icon } from "../shared/icon.tsx";
import { Blank, Warnings } from "../shared/notices.tsx";
import { MoneyTiles, Tile } from "../shared/tiles.tsx";
import { useKeptScroll } from "../shared/use-kept-scroll.ts";
import { usePageTitle } from "../shared/use-page-title.ts";
import { usePaged } from "../shared/use-paged.tsx";
import { type Arrangement, arrange, arrangementOf, sortOf } from "./arrange.ts";
import { SessionTable } from "./session-table.tsx";

interface SessionsPageProps {
  list: SessionList;
  review?: ReviewState;
  live: boolean;
}

const onArrange = (next: Arrangement) => changeAddress({ search: next.query, sort: sortOf(next) });

function NoSessions({ pending, live }: { pending: number; live: boolean }) {
  if (pending > 0) return <Blank title={`Reading ${counted(pending, "transcript")}…`} />;
  return (
    <Blank title="No sessions yet">
      {live && (
        <p>
          Start a conversation in OpenClaw, Claude Code, Codex, Gemini CLI, OpenCode or pi, and it will appear here.
        </p>
      )}
      <p>For transcripts that are kept elsewhere, name their files or folder:</p>
      <pre>contextclaw studio path/to/transcripts</pre>
    </Blank>
  );
}

function Sessions({ list, review, arrangement }: Omit<SessionsPageProps, "live"> & { arrangement: Arrangement }) {
  const rows = arrange(list.sessions, arrangement);
  const { shown, more } = usePaged(rows, 100, "sessions");
  if (rows.length === 0) {
    return (
      <Blank title="No session matches">
        <p>Search looks at first words, ids, agents, projects and models. Try fewer words.</p>
      </Blank>
    );
  }
  const note = joined(`in ${counted(rows.length, "session")}`, list.pending > 0 && `reading ${list.pending} more…`);
  return (
    <>
      <dl class="card tiles">
        <MoneyTiles rows={rows} />
        <Tile label="Model calls" value={count(sum(rows.map((row) => row.calls)))} note={note} />
      </dl>
      {!arrangement.query && <ReviewCard {...review} />}
      <section class="card flush">
        <SessionTable rows={shown} arrangement={arrangement} onArrange={onArrange} />
        {more}
      </section>
    </>
  );
}

export function SessionsPage({ list, review, live }: SessionsPageProps) {
  const arrangement = arrangementOf(useAddress("search"), useAddress("sort"));
  useKeptScroll("sessionsTop");
  const heading = usePageTitle("Sessions");
  const empty = list.sessions.length === 0;
  return (
    <>
      <div class="heading">
        <h1 ref={heading} tabIndex={-1}>
          Sessions
        </h1>
        <label class="search" hidden={empty}>
          <Icon name="search" />
          <input
            type="search"
            aria-label="Search sessions"
            placeholder="Search sessions"
            value={arrangement.query}
            onInput={(event) => onArrange({ ...arrangement, query: event.currentTarget.value })}
          />
        </label>
      </div>
      <Warnings
        title={`${counted(list.problems.length, "transcript")} could not be read`}
        lines={list.problems}
        open={empty}
      />
      {empty ? (
        <NoSessions pending={list.pending} live={live} />
      ) : (
        <Sessions list={list} review={review} arrangement={arrangement} />
      )}
    </>
  );
}
