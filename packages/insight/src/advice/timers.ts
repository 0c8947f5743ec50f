/** Advice on the turns that OpenClaw starts by itself, in the chat's own session. */
import { clip, type Message, MINUTE, opensTimedTurn, splitTurns, textOf } from "@contextclaw/core";
import type { Change, Recording } from "../replay/recording.ts";
import { counted, type FindLevers, groupBy, withoutEngine } from "./lever.ts";

type Turn = readonly Message[];

/** How the host passes on an event, such as a job that has come due. */
const EVENT = /^System: \[[^\]\n]*\] (.+)/;
/** An event that comes this often with the same words is a schedule. */
const LEAST_RUNS = 3;
const NAME_CHARS = 40;

const isHeartbeat = ([first]: Turn): boolean =>
  first !== undefined && opensTimedTurn(first) && /heartbeat/i.test(textOf(first));

/** An event that stands before a user's message is not what started the turn. */
function eventOf([first]: Turn): string | undefined {
  const [event = "", ...rest] = first?.role === "user" ? textOf(first).split(/\n+/) : [];
  return rest.some((line) => /\p{L}/u.test(line) && !EVENT.test(line)) ? undefined : EVENT.exec(event)?.[1];
}

const turnsOf = ({ stretches, isOpenClaw }: Recording): Turn[] =>
  (isOpenClaw ? stretches : []).flatMap(({ messages, calls }) =>
    splitTurns(messages).filter((turn) => turn.some((message) => calls.has(message))),
  );

/** The usual time between these turns. */
function minutesBetween(sessions: readonly Turn[][]): number {
  const gaps = sessions
    .map((turns) => turns.map(([first]) => first?.timestamp ?? 0))
    .flatMap((times) => times.slice(1).map((at, before) => at - (times[before] ?? at)))
    .sort((a, b) => a - b);
  return Math.round((gaps[Math.floor(gaps.length / 2)] ?? 0) / MINUTE);
}

/** Each such turn is sent alone, and the chat is sent without them. */
function isolating(isTimed: (turn: Turn) => boolean): Change {
  const assemble = ({ messages }: { messages: readonly Message[] }) => {
    const turns = splitTurns(messages);
    const last = turns.at(-1) ?? [];
    return isTimed(last) ? last : turns.filter((turn) => !isTimed(turn)).flat();
  };
  return { contender: { policy: () => ({ assemble }) } };
}

export const heartbeats: FindLevers = (all) => {
  const beatsOf = (recording: Recording) => turnsOf(recording).filter(isHeartbeat);
  const beating = all.filter((each) => beatsOf(each).length > 1);
  const minutes = minutesBetween(beating.map(beatsOf));
  if (minutes < 1) return [];
  const set = (setting: string) => `Run \`openclaw config set agents.defaults.heartbeat.${setting}\`.`;
  const ran = (some: readonly Recording[]) => counted(some.flatMap(beatsOf).length, "heartbeat");
  return [
    {
      kind: "heartbeats",
      finding: `${ran(withoutEngine(beating))} each carried the whole conversation.`,
      action: set("isolatedSession true"),
      givesUp: "Heartbeats know nothing of the conversation.",
      recordings: withoutEngine(beating),
      change: () => isolating(isHeartbeat),
    },
    {
      kind: "heartbeats",
      finding: `${ran(beating)} ran, one every ${counted(minutes, "minute")}.`,
      action: set(`every ${2 * minutes}m`),
      givesUp: "What a heartbeat would notice waits up to twice as long.",
      recordings: beating,
      change: (each) => ({ without: new Set(beatsOf(each).flatMap((turn, at) => (at % 2 ? turn : []))) }),
    },
  ];
};

export const scheduledJobs: FindLevers = (all) => {
  const sessions = withoutEngine(all).map((recording) => ({
    recording,
    byEvent: groupBy(turnsOf(recording), eventOf),
  }));
  const events = new Set(sessions.flatMap(({ byEvent }) => [...byEvent.keys()].flatMap((event) => event ?? [])));
  return [...events].flatMap((event) => {
    const runs = sessions.map(({ byEvent }) => byEvent.get(event) ?? []);
    if (runs.flat().length < LEAST_RUNS) return [];
    return {
      kind: "scheduled-jobs",
      finding: `The job “${clip(event, NAME_CHARS)}” runs every ${counted(minutesBetween(runs), "minute")}, and carried the whole conversation ${counted(runs.flat().length, "time")}.`,
      action:
        "Find its id with `openclaw cron list`, and run `openclaw cron edit ID --session isolated --message TEXT`.",
      givesUp: "The job knows nothing of the conversation.",
      recordings: sessions.flatMap(({ recording }, at) => (runs[at]?.length ? recording : [])),
      change: () => isolating((turn) => eventOf(turn) === event),
    };
  });
};
