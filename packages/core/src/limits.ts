/** The most that the engine takes. Each is far above real use. */
export const LIMITS = {
  patternChars: 2000,
};
