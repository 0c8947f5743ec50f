import { useMemo } from "preact/hooks";
import type { Source } from "./data/source.ts";
import { usePolled } from "./data/use-polled.ts";
import { REVIEW_POLL_MS } from "./review/review-card.tsx";
import { SessionPage } from "./session/session-page.tsx";
import { SessionsPage } from "./sessions/sessions-page.tsx";
import { useAddress } from "./shared/address.ts";
import { Header } from "./shared/header.tsx";
import { Banner, Blank } from "./shared/notices.tsx";
import { useTheme } from "./shared/use-theme.ts";

const nothing = async () => undefined;

export function App({ source }: { source: Source }) {
  const [theme, setTheme] = useTheme();
  const session = useAddress("session");
  const live = source.frozenAt === undefined;
  const pollSession = useMemo(() => (session ? source.session(session) : nothing), [source, session]);
  const list = usePolled(session ? nothing : source.list, live && !session);
  const view = usePolled(pollSession, live && Boolean(session));
  const pollReview = useMemo(() => (session ? nothing : source.review()), [source, session]);
  const review = usePolled(pollReview, live && !session, REVIEW_POLL_MS);
  const error = session ? view.error : list.error;

  const page = session
    ? view.value?.key === session && <SessionPage key={session} view={view.value} source={source} theme={theme} />
    : // The advice stands above the list, so a scroll position can be restored only once it is there.
      list.value &&
      (review.value || review.error) && <SessionsPage list={list.value} review={review.value} live={live} />;

  return (
    <>
      <Header
        inSession={Boolean(session)}
        frozenAt={source.frozenAt}
        failing={Boolean(error)}
        theme={theme}
        onTheme={setTheme}
      />
      <main>
        {page && <Banner error={error} />}
        {page || (
          <Blank title={error ? "This cannot be shown" : "Reading transcripts…"}>{error && <p>{error}</p>}</Blank>
        )}
      </main>
    </>
  );
}
