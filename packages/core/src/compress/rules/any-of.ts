const sourceOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|") || "(?!)";

/** One pattern that matches wherever any of them does. */
export const anyOf = (patterns: readonly RegExp[], flags = ""): RegExp => new RegExp(sourceOf(patterns), flags);

/** The same, at the start of a line only: one attempt per line, however long it is. */
export const startsWithAny = (...patterns: readonly RegExp[]): RegExp => new RegExp(`^(?:${sourceOf(patterns)})`);
