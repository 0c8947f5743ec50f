/** What goes into a stub or a fold, and what reads one back: calls, envelopes, digests, headers and records. */
import assert from "node:assert/strict";
import {
  describeCall,
  filesOf,
  type History,
  openEnvelope,
  pointerOf,
  pointersIn,
  readRecord,
  stubPointer,
  toolNames,
} from "@contextclaw/core";
import { DIGESTS, digest, RecordWriter, splitStub, stubHeader, writeStub } from "@contextclaw/core/testing/parsers";
import * as fc from "fast-check";
import { ENVELOPE_TOKENS, jsonOf, OUTPUT_TOKENS, SCRIPT_TOKENS, SHELL_TOKENS, soupOf, type Targets } from "./inputs.ts";

/** A label names a tool and one argument, each cut to a few words. */
const MAX_LABEL_CHARS = 130;
/** The header and the digest must fit into what is still taken for a stub. */
const DIGEST_CHARS = 900;

const output = soupOf([...ENVELOPE_TOKENS, ...OUTPUT_TOKENS, "🦀".repeat(99), "x".repeat(99)], 120);
const ARGUMENTS = ["command", "commands", "cmd", "code", "input", "path", "file_path", "query", "url", "id", "args"];
const call = fc.record({
  name: fc.oneof(
    fc.constantFrom("exec", "tool_call", "shell"),
    fc.constantFrom(...toolNames(() => true)),
    soupOf(["mcp__", "read", "__proto__"], 4),
  ),
  arguments: jsonOf(ARGUMENTS, fc.oneof(soupOf(SCRIPT_TOKENS), soupOf([...SHELL_TOKENS, "🦀".repeat(31)]))),
});

export const STUB_TARGETS: Targets = {
  "stubs: any call has a label of one short line": fc.property(call, (given) => {
    const before = JSON.stringify(given);
    const info = describeCall(given);
    assert.doesNotMatch(info.label, /[\r\n]/);
    assert(info.label.length <= MAX_LABEL_CHARS && info.label.isWellFormed(), JSON.stringify(info.label));
    for (const file of filesOf(info)) assert.equal(typeof file, "string");
    assert.equal(JSON.stringify(given), before);
  }),

  "stubs: an envelope's parts join to the text": fc.property(soupOf(ENVELOPE_TOKENS), (text) => {
    const { head, output, tail } = openEnvelope(text);
    assert.equal(head + output + tail, text);
  }),

  "stubs: a stub of any text is whole characters, and is read back": fc.property(
    output,
    fc.constantFrom(...DIGESTS),
    fc.nat(DIGEST_CHARS),
    fc.constantFrom(undefined, "a.ts", "a.md", "a.json"),
    (text, kind, chars, path) => {
      const id = pointerOf({ kind: "text", text });
      const header = stubHeader(id, "output");
      const body = digest(kind, text, chars, path);
      assert(body.isWellFormed(), `half a character in ${JSON.stringify(body)}`);
      const stub = writeStub(header, body, []);
      assert.deepEqual(splitStub(stub), { header, body });
      assert.equal(stubPointer(stub), id);
      assert.equal(pointersIn(stub)[0], id);
    },
  ),

  "stubs: a record gives back its text and its own link": fc.property(
    soupOf(ENVELOPE_TOKENS),
    fc.constantFrom(undefined, "cc_0123456789ab", "cc_ffffffffffff"),
    fc.nat(),
    (text, earlier, last) => {
      const writer = new RecordWriter({} as History);
      writer.addText("Result", text);
      const { original } = writer.finish({ first: 0, last }, earlier);
      const record = readRecord(original.kind === "text" ? original.text : "");
      assert(record, "it is not taken for a record");
      assert.equal(record.earlier, earlier);
      assert(record.text.endsWith(`\n${text}\n`), record.text);
    },
  ),
};
