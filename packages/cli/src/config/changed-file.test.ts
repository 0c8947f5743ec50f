import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { changeFile, restoreFile, valuesIn } from "./changed-file.ts";
import { holds } from "./edits.ts";
import { TextFiles } from "./text-files.ts";

const HOOK = { hooks: [{ type: "command", command: "ours 'a' \"b\" \\" }] };
const EDITS = [
  { path: ["url"], value: "http://new" },
  { path: ["features", "zip"], value: false },
  { path: ["servers", "ours"], value: { command: "ours", args: ["a"] } },
  { path: ["hooks", "Pre"], value: HOOK, joins: true },
  { path: ["hooks", "state", "/a.b:0"], value: { hash: "x" } },
];

function saved(syntax, text?: string | Buffer, edits = EDITS) {
  const folder = mkdtempSync(join(tmpdir(), "contextclaw-config-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = { file: join(folder, "config"), syntax };
  if (text !== undefined) writeFileSync(config.file, text);
  const saving = (work) => {
    const files = new TextFiles();
    const result = work(files);
    files.save();
    return result;
  };
  const read = () => readFileSync(config.file, "utf8");
  return {
    ...config,
    read,
    values: () => valuesIn(new TextFiles(), config),
    rewrite: (change: (text: string) => string) => writeFileSync(config.file, change(read())),
    change: () => JSON.parse(JSON.stringify(saving((files) => changeFile(files, { ...config, edits })))),
    restore: (changed) => saving((files) => restoreFile(files, changed, (value) => /ours/.test(JSON.stringify(value)))),
  };
}

const THEIRS = { url: "http://old", servers: { a: { key: "k" } }, hooks: { Pre: [{ hooks: [{ command: "a" }] }] } };
const TABLES = `# Café 😀
url = 'http://old' # why
big = 9223372036854775807

[features] # some
a = true

[[hooks.Pre]]
[[hooks.Pre.hooks]]
command = """a
[features]"""

# The last.
[servers.a]
key = "k"
`;

describe.each([
  ["json", "nothing", ""],
  ["json", "blanks", " \n"],
  ["json", "an empty object", "{}"],
  ["json", "one line", JSON.stringify(THEIRS)],
  ["json", "an empty list", '{ "hooks": { "Pre": [ ] } }'],
  ["json", "a byte-order mark, tabs and CRLF", `\ufeff${JSON.stringify(THEIRS, null, "\t").replaceAll("\n", "\r\n")}`],
  ["json", "a server of the same name", '{ "servers": { "ours": { "command": "mine" } } }'],
  ["jsonc", "comments and trailing commas", '// Mine\n{ "hooks": { "Pre": [ 1, // one\n ], }, /* so */ }\n'],
  ["toml", "nothing", ""],
  ["toml", "only a comment, and no line break", "# Mine"],
  ["toml", "tables", TABLES],
  ["toml", "a byte-order mark and CRLF", `\ufeff${TABLES.replaceAll("\n", "\r\n")}`],
  ["toml", "a table first", "\ufeff[features]\n[hooks]\n"],
  ["toml", "dotted keys", 'features.a = true\nservers.a.key = "k"\nhooks.state.b.hash = "y"'],
  ["toml", "dotted keys in a table", '[hooks]\nstate.b.hash = "y"\n[features.deep]\na = 1\n'],
  ["toml", "inline tables", 'features = {}\nservers = { a.key = "k" }\nhooks = { Post = [] }\n'],
  ["toml", "an inline list", "[hooks]\nPre = [\n  { hooks = [] }, # mine\n]\n"],
  ["toml", "a server of the same name", '# Mine\n[servers.ours]\ncommand = "mine"\n[servers.ours.env]\nA = "b"\n'],
])("%s with %s", (syntax, _, text) => {
  const comments = (given: string) => given.match(/(#|\/\/|\/\*) .*/g)?.length;

  it("is changed, and comes back to the byte", () => {
    const config = saved(syntax, text);
    const changed = config.change();
    expect(EDITS.filter((edit) => !holds(config.values(), edit))).toEqual([]);
    expect(comments(config.read())).toBe(comments(text));
    if (text.includes("\r\n")) expect(config.read()).not.toMatch(/[^\r]\n/);
    config.restore(changed);
    expect(config.read()).toBe(text);
  });

  it("gets its values and comments back beside a later edit", () => {
    const config = saved(syntax, text);
    const before = config.values();
    const changed = config.change();
    config.rewrite((now) => (syntax === "toml" ? `${now}\n[later]\na = 1\n` : now.replace("{", '{"later":{"a":1},')));
    config.restore(changed);
    expect(config.values()).toEqual({ ...before, later: { a: 1 } });
    expect(comments(config.read())).toBe(comments(text));
  });
});

it.each([
  "",
  "KEY=a",
  "\ufeffURL=old\r\nKEY=a\r\n",
  "URL=older\nexport URL = 'old' # mine\n",
  '# URL=old\nNOTE="one\nURL=two"\n',
])("a .env file that reads %j is changed, and comes back with and without a later edit", (text) => {
  const config = saved("dotenv", text, [{ path: ["URL"], value: "http://new" }]);
  const before = config.values();
  config.restore(config.change());
  expect(config.read()).toBe(text);
  const changed = config.change();
  expect(config.values()).toEqual({ ...before, URL: "http://new" });
  config.rewrite((now) => `${now}LATER=1\n`);
  config.restore(changed);
  expect(config.values()).toEqual({ ...before, LATER: "1" });
});

it("lays new JSON out as the file is, and keeps no copy of a file that it can restore without", () => {
  const config = saved("json", JSON.stringify(THEIRS, null, 4));
  expect(JSON.stringify(config.change())).not.toContain("key");
  expect(config.read()).toBe(JSON.stringify(config.values(), null, 4));
});

it("keeps what the user has set or put beside ours since, and removes ours whatever was added to it", () => {
  const config = saved("json", JSON.stringify({ url: "http://old" }));
  const changed = config.change();
  const values = config.values();
  values.url = "http://theirs";
  values.servers.ours.env = {};
  values.hooks.Pre[0].hooks.push({ command: "theirs" });
  config.rewrite(() => JSON.stringify(values, null, 2));
  config.restore(changed);
  expect(config.values()).toEqual({ url: "http://theirs", hooks: { Pre: [{ hooks: [{ command: "theirs" }] }] } });
});

it("removes a TOML table of ours that has grown, and no comment of the next", () => {
  const config = saved("toml", TABLES);
  const changed = config.change();
  const later = '\n# Later.\n[[hooks.Pre]]\nmatcher = "b"\n';
  config.rewrite((text) => `${text}\n[servers.ours.tools.recall]\napprove = true\n${later}`);
  config.restore(changed);
  expect(config.read()).toBe(TABLES + later);
});

it.each(["json", "toml"])("a new %s file is private, and goes again", (syntax) => {
  const config = saved(syntax);
  const changed = config.change();
  expect(statSync(config.file).mode & 0o777).toBe(0o600);
  config.restore(changed);
  expect(existsSync(config.file)).toBe(false);
});

it("keeps a link and its file's permissions, and refuses a link to nothing", () => {
  const [config, real] = [saved("json"), saved("json")];
  symlinkSync(real.file, config.file);
  expect(config.change).toThrow(/config cannot be .*ENOENT/);
  writeFileSync(real.file, "{}");
  chmodSync(real.file, 0o664);
  config.change();
  expect(real.values().url).toBe("http://new");
  expect([lstatSync(config.file).isSymbolicLink(), statSync(real.file).mode & 0o777]).toEqual([true, 0o664]);
});

it.each([
  ["json", '{ "key": "sk-secret", // no\n}', /character '\/'.*1:23/],
  ["json", "[]", /does not hold an object/],
  ["json", '{ "hooks": { "Pre": {} } }', /hooks.Pre is not a list/],
  ["json", '{ "features": null }', /features is not an object/],
  ["json", Buffer.from("\ufeff{}", "utf16le"), /utf-8/],
  ["toml", 'key = "sk-secret"\nkey = 2', /multiple times.*2:1/],
  ["toml", 'key = "sk-secret', /Unterminated string/],
])("%s that reads %s is left alone, and the cause is named without a quote", (syntax, text, cause) => {
  const config = saved(syntax, text);
  expect(config.change).toThrow(cause);
  expect(config.change).not.toThrow(/secret/);
  expect(readFileSync(config.file)).toEqual(Buffer.from(text));
});
