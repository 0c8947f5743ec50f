import { useState } from "preact/hooks";
import { count } from "../../format.ts";
import { changeAddress, inAddress, type Setting } from "./address.ts";

/** The first rows of a long list, and a button that shows more. With `keptAs`, the address keeps how many. */
export function usePaged<T>(rows: readonly T[], pageSize: number, keptAs?: Setting) {
  const [limit, setLimit] = useState(Math.max(pageSize, Number(keptAs && inAddress(keptAs)) || 0));
  function showMore() {
    setLimit(limit * 2);
    if (keptAs) changeAddress({ [keptAs]: String(limit * 2) });
  }
  const more = rows.length > limit && (
    <button type="button" class="button more" onClick={showMore}>
      Show more ({count(rows.length - limit)} left)
    </button>
  );
  return { shown: rows.slice(0, limit), more };
}
