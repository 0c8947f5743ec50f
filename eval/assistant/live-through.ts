/** Takes one assistant through the diary, with all the heartbeats and cron jobs that fall in between. */
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOUR, MINUTE } from "@contextclaw/core";
import { freePort, npmEnv, runOpenClaw } from "../../e2e/openclaw/testing/gateway-process.ts";
import { DAY } from "../always-on/workload.ts";
import { type Call, startActor } from "./actor.ts";
import { startChatService } from "./chat-service.ts";
import { Diary, type Part, type Talk } from "./diary.ts";
import { assistantConfig, ROUTES, type RouteName, writeWorkspace } from "./set-up.ts";
import { createClock, type Job, startShiftedGateway, until } from "./shifted-gateway.ts";

export interface Life {
  /** An empty folder. */
  root: string;
  route: RouteName;
  days: number;
  seed: number;
  hostSettings: boolean;
  /** Arguments of `openclaw`, run before the gateway starts. */
  commands: string[][];
}

export interface Lived {
  days: { calls: Call[]; megabytes: number[]; heapMegabytes?: number }[];
}

/** Of each day's 48 heartbeats, one has something to say and one acts in silence. */
const [BEATS_A_DAY, SPEAKING_BEAT, ACTING_BEAT] = [48, 9, 21];
const REMINDER = "Water the plants";

export async function liveThrough({ root, route, days, seed, hostSettings, commands }: Life): Promise<Lived> {
  const clock = createClock(root);
  const actor = await startActor(ROUTES[route].models[0], clock.now);
  const chat = await startChatService(clock.now, (path) => diary.pages.get(path));
  const diary: Diary = new Diary(days, seed, chat.url);
  const places = { port: await freePort(), workspace: join(root, "workspace"), modelUrl: actor.url, chatUrl: chat.url };
  for (const folder of ["state", "home", "tmp"]) mkdirSync(join(root, folder));
  writeWorkspace(places.workspace);
  writeFileSync(
    join(root, "state/openclaw.json"),
    JSON.stringify(assistantConfig(route, places, hostSettings), null, 2),
  );
  for (const args of commands) {
    const { code, stdout, stderr } = await runOpenClaw(root, args, npmEnv());
    if (code !== 0) throw new Error(`openclaw ${args.join(" ")} failed:\n${stdout}${stderr}`);
  }
  const gateway = await startShiftedGateway(root, places.port, clock.file);
  const start = clock.now();
  const lived: Lived["days"] = Array.from({ length: days }, () => ({ calls: [], megabytes: [] }));
  const dayAt = (time: number) => lived[Math.floor((time - start) / DAY)];
  const known: { lastWords?: string; deed?: string; beats: number } = { beats: 0 };
  let jobs: Job[] = [];

  async function answered(part: Part, begin: () => void): Promise<void> {
    const [before, isDone] = [chat.state.delivered, actor.play("chat", part)];
    begin();
    await until(`the reply "${part.reply.slice(0, 40)}"`, () => isDone() && chat.state.delivered > before);
  }

  async function say(talk: Talk): Promise<void> {
    const isPrivate = talk.member === undefined;
    const needs = { ...talk.needs, ...(isPrivate && { deed: known.deed }) };
    if (isPrivate) Object.assign(known, { lastWords: talk.text, deed: undefined });
    let release = () => {};
    if (talk.delegated) actor.delegate(talk.delegated.child, new Promise<void>((resolve) => (release = resolve)));
    await answered({ ...talk, needs }, () => chat.send(talk));
    if (talk.delegated) await answered(talk.delegated.report, release);
    await gateway.rests();
  }

  function partFor({ name }: Job): Part {
    const needs = { "last words": known.lastWords };
    if (name === REMINDER) return { reply: `${REMINDER} today.`, needs };
    const beat = known.beats++ % BEATS_A_DAY;
    if (beat === SPEAKING_BEAT) return { reply: "Your parcel arrives this afternoon.", needs };
    if (beat !== ACTING_BEAT) return { reply: "NO_REPLY", needs };
    known.deed = `errands/paid-${known.beats}.md`;
    return { uses: [["write", { path: known.deed, content: "The invoice is paid." }]], reply: "NO_REPLY", needs };
  }

  async function readJobs(): Promise<void> {
    await gateway.rests();
    jobs = await gateway.jobs();
  }

  /** A job that is due just after `time` runs now too, since it would be skipped if it met a running turn. */
  async function passTo(time: number): Promise<void> {
    const dueAt = ({ state }: Job) => state.nextRunAtMs ?? Number.POSITIVE_INFINITY;
    for (;;) {
      const [job] = jobs.sort((a, b) => dueAt(a) - dueAt(b));
      if (!job || dueAt(job) > Math.max(time, clock.now()) + 2 * MINUTE) return clock.setTo(time);
      const isDone = actor.play("timed", partFor(job));
      clock.setTo(dueAt(job) + 500);
      await gateway.rpc("cron.run", { id: job.id, mode: "due" });
      await until(`the job "${job.name}"`, isDone);
      await readJobs();
      const day = dayAt(clock.now());
      day?.megabytes.push(gateway.megabytes());
      if (day && (clock.now() - start) % DAY > 23 * HOUR) day.heapMegabytes ??= await gateway.heapMegabytes();
    }
  }

  try {
    await until("the bot to poll", () => chat.state.polls > 0);
    const beatAt = (await gateway.jobs())[0]?.state.nextRunAtMs ?? start;
    await gateway.rpc("cron.add", {
      name: REMINDER,
      schedule: { kind: "every", everyMs: DAY, anchorMs: beatAt + 20 * HOUR + 15 * MINUTE },
      sessionTarget: "main",
      wakeMode: "now",
      payload: { kind: "systemEvent", text: `Remind the owner: ${REMINDER}.` },
    });
    await readJobs();
    for (const happening of diary.happenings) {
      await passTo(start + happening.at);
      if ("talk" in happening) await say(happening.talk);
      else if ("memory" in happening) appendFileSync(join(places.workspace, "MEMORY.md"), `- ${happening.memory}\n`);
      else await gateway.restart().then(readJobs);
    }
    await passTo(start + days * DAY - 2 * MINUTE);
  } finally {
    await gateway.stop();
    await actor.close();
    chat.close();
  }
  for (const call of actor.calls) dayAt(call.at)?.calls.push(call);
  return { days: lived };
}
