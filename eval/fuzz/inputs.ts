/** Inputs that several targets share. */
import * as fc from "fast-check";

export type Targets = Record<string, fc.Property<unknown>>;

/** Characters that split, escape or count differently from how they look. */
const AWKWARD = [
  "a",
  "é",
  "🦀",
  " ",
  "\n",
  "\r",
  "\t",
  "\u2028",
  "\ufeff",
  '"',
  "'",
  "\\",
  "{",
  "}",
  "[",
  "]",
  ",",
  ":",
];

/** Text that is made of a parser's own tokens, which random characters would almost never spell. */
export const soupOf = (tokens: readonly string[], maxLength = 40): fc.Arbitrary<string> =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...tokens), weight: 3 }, fc.constantFrom(...AWKWARD)), {
      maxLength,
      size: "max",
    })
    .map((pieces) => pieces.join(""));

export const awkwardText = soupOf(AWKWARD, 12);

/** JSON whose keys and strings are often among these words, so that it reaches the code that looks for them. */
export function jsonOf(words: readonly string[], text = awkwardText): fc.Arbitrary<Record<string, unknown>> {
  const word = fc.constantFrom(...words, "__proto__", "toString", "constructor");
  return fc.letrec<{ value: unknown; object: Record<string, unknown> }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      word,
      text,
      fc.constantFrom(null, true, 0, 1, -1, 1e308),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("object"),
    ),
    object: fc.array(fc.tuple(word, tie("value")), { maxLength: 5 }).map(Object.fromEntries),
  })).object;
}

/** The sizes of the chunks in which bytes arrive, used in turn. */
export const chunkSizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 300 })), {
  minLength: 1,
});

export function inChunks(bytes: Buffer, sizes: readonly number[]): Buffer[] {
  const chunks: Buffer[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = start + (sizes[chunks.length % sizes.length] ?? bytes.length);
    chunks.push(bytes.subarray(start, end));
    start = end;
  }
  return chunks;
}

export const SHELL_TOKENS = [
  ...[
    "cat ",
    "git ",
    "npm ",
    "test ",
    "grep ",
    "sudo ",
    "bash -c ",
    "eval ",
    "ssh h ",
    "python -m ",
    "docker ",
    "uv pip ",
  ],
  ...["if ", "then ", "fi", "for x in ", "do ", "done", "case x in ", "esac", "-n ", "-- ", "x=", "$x", "a.txt "],
  ...["|", "&&", ";", "&", "(", ")", "$(", "${", "$((", "<(", "[[ ", "`", ">", "2>&1", "<<E\n", "\nE\n", "#"],
];

/** What hosts and the engine write around output. */
export const ENVELOPE_TOKENS = [
  ...["Command: ", "Chunk ID: 1\n", "Wall time: 1 s\n", "Exit code: 1\n", "Exit code 2\n", "Output:\n"],
  ...["\n(Command exited with code 1)", "\n[Showing lines 1-9]", "\nShell cwd was reset", "<system-reminder>"],
  ...['<<<EXTERNAL_UNTRUSTED_CONTENT id="1">>>\n', "<<<END_EXTERNAL_UNTRUSTED_CONTENT>>>", '{"text":"', '"}'],
  ...["[contextclaw_recall ", "cc_0123456789ab", ": ", " omitted]", " Earlier steps: cc_0123456789ab."],
];

/** What commands print. */
export const OUTPUT_TOKENS = [
  ...[
    "error: ",
    "FAILED ",
    "1 passed, ",
    "3 passed in 0.1s\n",
    "=== FAILURES ===\n",
    "  ✓ ",
    "ok 1 ",
    "    at f (a.js:1:2)",
  ],
  ...[
    "src/a.ts:1:",
    "export function f",
    "class ",
    "# ",
    "1\t",
    "https://example.com/",
    "word ",
    "Word. ",
    "a/",
    "a.",
    "0",
  ],
  ...["2026-01-01T10:00:00Z ", "INFO ", "job ", "id=", "GET /", " in 5ms", "5%", "1/9", "━", "=", "-", "|", "⠙"],
  ...["hint: ", "Collecting x", "npm notice", "##[group]", "##[endgroup]", "\x1b[", "\x1b[1m", "\x1b[1G", "\n", "\n\n"],
];

/** What a script in Code Mode is made of. */
export const SCRIPT_TOKENS = [
  ...[
    "await ",
    "tools.",
    "exec({",
    "read({",
    "command:",
    "path:",
    "cmd:",
    '"ls"',
    "})",
    "text(",
    "return ",
    "const x=",
  ],
  ...["`", "${", "(", ")", "=>", ";", "//", "/*", "x", "...", "+", "."],
];
