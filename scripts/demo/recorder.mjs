import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const START = Date.UTC(2026, 3, 2, 9);
const SECONDS_PER_CALL = 8;

/** Plays an agent's part in `folder`. Its words and its clock are scripted; its tools really run. */
export class Recorder {
  /** @type {object[]} */
  messages = [];
  #now = START;
  #folder;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  /** @param {string} text @param {{ afterMinutes: number }} pause */
  user(text, { afterMinutes }) {
    this.#now += afterMinutes * 60_000;
    this.messages.push({ role: "user", content: text, timestamp: this.#now });
  }

  /** @param {string} text */
  say(text) {
    this.#reply({ type: "text", text });
  }

  /** @param {string} path */
  read(path) {
    this.#call("read", { path }, readFileSync(join(this.#folder, path), "utf8"));
  }

  /** @param {string} path @param {string} content */
  write(path, content) {
    this.put(path, content);
    this.#call("write", { path, content }, `Successfully wrote ${Buffer.byteLength(content)} bytes to ${path}`);
  }

  /** @param {string} path @param {string} oldText @param {string} newText */
  edit(path, oldText, newText) {
    const parts = readFileSync(join(this.#folder, path), "utf8").split(oldText);
    if (parts.length !== 2) throw new Error(`${path} must hold this exactly once: ${oldText}`);
    this.put(path, parts.join(newText));
    this.#call("edit", { path, edits: [{ oldText, newText }] }, `Successfully replaced 1 block(s) in ${path}.`);
  }

  /** @param {string} command */
  exec(command) {
    this.#call("exec", { command }, this.shell(command));
  }

  /** Writes a file without recording it. @param {string} path @param {string} content */
  put(path, content) {
    mkdirSync(dirname(join(this.#folder, path)), { recursive: true });
    writeFileSync(join(this.#folder, path), content);
  }

  /** Runs a command without recording it. Nothing of the user's own set-up reaches it. @param {string} command */
  shell(command) {
    const date = new Date(this.#now).toISOString();
    const who = ["AUTHOR", "COMMITTER"].flatMap((role) => [
      [`GIT_${role}_NAME`, "demo script"],
      [`GIT_${role}_EMAIL`, "demo@example.invalid"],
      [`GIT_${role}_DATE`, date],
    ]);
    const env = { PATH: process.env.PATH, LC_ALL: "C", GIT_CONFIG_NOSYSTEM: "1", ...Object.fromEntries(who) };
    const { stdout, status } = spawnSync("sh", ["-c", `(${command}) 2>&1`], {
      cwd: this.#folder,
      env,
      encoding: "utf8",
    });
    const output = stdout.replaceAll(this.#folder, "/project").trimEnd() || "(no output)";
    return status === 0 ? output : `${output}\n\n(Command exited with code ${status})`;
  }

  /** @param {object} block */
  #reply(block) {
    this.messages.push({ role: "assistant", content: [block], timestamp: this.#now });
    this.#now += SECONDS_PER_CALL * 1000;
  }

  /** @param {string} name @param {object} args @param {string} text */
  #call(name, args, text) {
    const id = `call_${this.messages.length}`;
    this.#reply({ type: "toolCall", id, name, arguments: args });
    const content = [{ type: "text", text }];
    this.messages.push({
      role: "toolResult",
      toolCallId: id,
      toolName: name,
      content,
      isError: false,
      timestamp: this.#now,
    });
  }
}
