import {
  appendFileSync,
  copyFileSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { recordPlain } from "../testing/sample-sessions.ts";
import { startStudio } from "./start-studio.ts";

async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "contextclaw-studio-"));
  const { file, agent } = await recordPlain(folder, "plain");
  const options = { paths: [folder], storeDir: join(folder, "no-store") };
  const studio = await startStudio(options);
  onTestFinished(async () => {
    await studio.close();
    rmSync(folder, { recursive: true });
  });
  const { port, searchParams } = new URL(studio.url);
  const ask = (path, query = {}, more = {}) =>
    new Promise((resolve, reject) => {
      const search = new URLSearchParams({ token: searchParams.get("token"), ...query });
      request({ host: "127.0.0.1", port, path: `${path}?${search}`, ...more }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on("error", reject)
        .end();
    });
  const json = async (path, query) => JSON.parse((await ask(path, query)).body);
  const calls = async () => (await json("/api/sessions")).value.sessions.map((row) => row.calls);
  return { folder, file, agent, options, port: Number(port), ask, json, calls };
}

test.each(["/", "/api/sessions", "/api/session", "/api/text"])("%s needs the token", async (path) => {
  const { ask } = await serve();
  for (const token of ["", "wrong"]) {
    expect(await ask(path, { token })).toMatchObject({ status: 401, body: expect.stringContaining("whole address") });
  }
});

test("another Host is refused even with the token, and a tunnel's port is not", async () => {
  const { ask, port } = await serve();
  const statusAt = async (host) => (await ask("/api/sessions", {}, { headers: { host } })).status;
  expect(await statusAt(`rebound.example:${port}`)).toBe(403);
  expect(await statusAt(`localhost.rebound.example:${port}`)).toBe(403);
  expect(await statusAt("localhost:9000")).toBe(200);
});

test("it is read-only, and no other origin may read or frame it", async () => {
  const { ask, file } = await serve();
  const before = readFileSync(file);
  for (const method of ["POST", "PUT", "DELETE"]) expect((await ask("/api/sessions", {}, { method })).status).toBe(405);
  const { headers } = await ask("/api/sessions", {}, { headers: { origin: "null" } });
  expect(headers).not.toHaveProperty("access-control-allow-origin");
  expect((await ask("/api/session", { key: file })).status).toBe(404);
  expect(readFileSync(file)).toEqual(before);
});

test("a session is sent again only when it has changed", async () => {
  const { ask, json, agent, calls } = await serve();
  await expect.poll(calls).toEqual([2]);
  const [{ key }] = (await json("/api/sessions")).value.sessions;
  const { version } = await json("/api/session", { key });
  expect((await ask("/api/session", { key, version })).status).toBe(204);
  await agent.say("More");
  expect((await json("/api/session", { key, version })).value.series).toHaveLength(3);
  expect((await ask("/api/text", { key, item: "999" })).status).toBe(404);
});

test("a half-written line is a warning, and the rest is still shown", async () => {
  const { json, file, calls } = await serve();
  appendFileSync(file, '{"type":"message","mess');
  await expect.poll(calls).toEqual([2]);
  const [{ key }] = (await json("/api/sessions")).value.sessions;
  expect((await json("/api/session", { key })).value.warnings).toEqual([expect.stringContaining("line 6")]);
});

test("calls that a fork copied count in the original for as long as that exists", async () => {
  const { folder, file, agent, calls } = await serve();
  const original = join(folder, "original.jsonl");
  copyFileSync(file, original);
  utimesSync(original, 1000, 1000);
  await agent.say("Only the fork has this.");
  await expect.poll(calls, { timeout: 30_000 }).toEqual([1, 2]);
  rmSync(original);
  await expect.poll(calls, { timeout: 30_000 }).toEqual([3]);
});

test("a renamed transcript is listed once, and a deleted one no longer", async () => {
  const { file, calls, json } = await serve();
  const keys = async () => (await json("/api/sessions")).value.sessions.map((row) => row.key);
  await expect.poll(calls).toEqual([2]);
  const [before] = await keys();
  renameSync(file, `${file}.reset.1`);
  await expect.poll(keys, { timeout: 30_000 }).toEqual([expect.not.stringMatching(before)]);
  expect(await calls()).toEqual([2]);
  rmSync(`${file}.reset.1`);
  await expect.poll(calls, { timeout: 30_000 }).toEqual([]);
});

test("it does not start on a bad file or a busy port, and names the cause", async () => {
  const { folder, options, port } = await serve();
  const notes = join(folder, "notes.txt");
  writeFileSync(notes, "Buy milk");
  await expect(startStudio({ ...options, paths: [notes] })).rejects.toThrow("is not a transcript");
  await expect(startStudio({ ...options, paths: [join(folder, "none")] })).rejects.toThrow("no such file");
  await expect(startStudio({ ...options, paths: ["-"] })).rejects.toThrow("cannot read stdin");
  await expect(startStudio({ ...options, port })).rejects.toThrow(`Port ${port} is in use`);
});
