import { useState } from "preact/hooks";
import { count } from "../../format.ts";

/** The first rows of a long list, and a button that shows more. */
export function usePaged<T>(rows: readonly T[], pageSize: number) {
  const [limit, setLimit] = useState(pageSize);
  const more = rows.length > limit && (
    <button type="button" class="button more" onClick={() => setLimit(limit * 2)}>
      Show more ({count(rows.length - limit)} left)
    </button>
  );
  return { shown: rows.slice(0, limit), more };
}
