import type { ValuePath } from "../history/leaves.ts";

/** Whether an argument is the text that an edit takes out: `oldText`, `old_string` and the like. */
export const namesReplacedText = (path: ValuePath): boolean => /^old/i.test(String(path.at(-1)));
