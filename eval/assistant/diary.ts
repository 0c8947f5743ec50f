/** What happens to the assistant, day by day. The same seed gives the same diary. */
import { HOUR, MINUTE } from "@contextclaw/core";
import { DAY } from "../always-on/workload.ts";
import { Writer } from "./writer.ts";

/** What a request must hold for the model to answer well. */
export type Need = "rule" | "page" | "earlier page" | "list" | "photo" | "group" | "report" | "deed" | "last words";

export type ToolUse = [name: string, args: Record<string, unknown>];

/** What the model does in one turn. */
export interface Part {
  uses?: ToolUse[];
  reply: string;
  needs?: Partial<Record<Need, string>>;
  /** The primary model refuses, so the host falls back. */
  outage?: boolean;
}

export interface Talk extends Part {
  text: string;
  /** A member of the group. Without one, the owner writes in private. */
  member?: number;
  hasPhoto?: boolean;
  /** What a sub-agent does once this turn is over, and what the agent then tells the owner. */
  delegated?: { child: Part; report: Part };
}

export type Happening = { at: number } & ({ talk: Talk } | { memory: string } | { restart: true });

export const RULE = "Never book anything before nine in the morning";
const IMAGE_MARK = "image/";

const TOWNS = "Alkmaar Bergamo Coimbra Dresden Exeter Fribourg Girona Helsinki Innsbruck Jelgava Kaunas Lucca".split(
  " ",
);
const SIGHTS = "aquarium museum castle observatory theatre garden cathedral market lighthouse library zoo".split(" ");

export class Diary {
  readonly happenings: Happening[] = [];
  /** The web, by path. */
  readonly pages = new Map<string, string>();
  readonly #writer: Writer;
  readonly #site: string;
  readonly #visited: { sight: string; parking: string }[] = [];
  #at = 0;

  /** `site` is the address at which `pages` will be served. */
  constructor(days: number, seed: number, site: string) {
    this.#writer = new Writer(seed);
    this.#site = site;
    this.#say({ text: `${RULE}, please.`, reply: "Understood." });
    for (let day = 0; day < days; day++) this.#day(day);
  }

  /** Nine bursts of talk in sixteen waking hours, in an order of the day's own. */
  #day(day: number): void {
    const scenes = this.#writer.shuffled([
      () => this.#lookUp(),
      () => this.#lookUp(),
      () => this.#choose(),
      () => this.#photo(),
      () => this.#group(),
      () => this.#delegate(),
      () => this.#smallTalk({ outage: true }),
    ]);
    for (const [slot, scene] of [() => this.#lookUp(), ...scenes, () => this.#comeBack()].entries()) {
      this.#at = day * DAY + (slot * 16 * HOUR) / 9 + this.#writer.between(10, 70) * MINUTE;
      scene();
      for (let left = this.#writer.between(0, 2); left > 0; left--) this.#smallTalk();
      if (slot % 4 === 3) this.happenings.push({ at: this.#at, memory: this.#writer.sentence() });
      // Only once, since a restart would hide memory that grows.
      if (day === 0 && slot === 5) this.happenings.push({ at: this.#at, restart: true });
    }
  }

  #say(talk: Talk): void {
    this.happenings.push({ at: this.#at, talk });
    this.#at += this.#writer.between(30, 170) * 1000;
  }

  #ask(text: string, rest: Partial<Talk> = {}): void {
    const needs = { ...(rest.member === undefined && { rule: RULE }), ...rest.needs };
    this.#say({ text, reply: this.#writer.prose(200, 1200), ...rest, needs });
  }

  #smallTalk(rest?: Partial<Talk>): void {
    this.#ask(this.#writer.sentence(), rest);
  }

  #fetch(title: string, facts: string[]): ToolUse {
    const path = `/${this.pages.size}`;
    const sections = ["", ...facts, ""].map((fact) => `<p>${fact} ${this.#writer.prose(2000, 3000)}</p>`);
    this.pages.set(path, `<title>${title}</title><article><h1>${title}</h1>${sections.join("")}</article>`);
    return ["web_fetch", { url: this.#site + path }];
  }

  #lookUp(): void {
    const n = this.#visited.length;
    const sight = `${TOWNS[n % TOWNS.length]} ${SIGHTS[n % SIGHTS.length]}`;
    const [page, parking] = [`Tickets cost ${this.#writer.code()} cents.`, `Parking is on lot ${this.#writer.code()}.`];
    this.#visited.push({ sight, parking });
    this.#ask(`When does the ${sight} open?`, { uses: [this.#fetch(`The ${sight}`, [page, parking])] });
    this.#ask("And how much are tickets?", { needs: { page } });
  }

  /** To the first look-up of the day. */
  #comeBack(): void {
    const { sight, parking } = this.#visited.at(-3) ?? { sight: "", parking: "" };
    this.#ask(`Back to the ${sight}: where is the parking?`, { needs: { "earlier page": parking } });
  }

  #choose(): void {
    const list = `Room ${this.#writer.code()} by the river.`;
    const rooms = ["", list, ""].map((room, at) => `${at + 1}. ${room} ${this.#writer.prose(150, 300)}`);
    this.#ask("Find me a hotel room.", { reply: `I found three.\n\n${rooms.join("\n\n")}\n\nWhich do you prefer?` });
    this.#smallTalk();
    this.#at += 40 * MINUTE;
    this.#ask("Take the second.", { needs: { list } });
  }

  #photo(): void {
    this.#ask("What is on this receipt?", { hasPhoto: true, needs: { photo: IMAGE_MARK } });
    this.#ask("What does its last line say?", { needs: { photo: IMAGE_MARK } });
  }

  #group(): void {
    const group = `I can only come on day ${this.#writer.code()}`;
    this.#ask(`${group}.`, { member: 0 });
    this.#smallTalk({ member: 1 });
    this.#ask("Which day suits everyone?", { member: 2, needs: { group } });
  }

  #delegate(): void {
    const report = `The best offer has the number ${this.#writer.code()}.`;
    const child = {
      uses: [this.#fetch("Insurers", []), this.#fetch("More insurers", [])],
      reply: `${this.#writer.prose(600, 900)} ${report} ${this.#writer.prose(600, 900)}`,
    };
    this.#ask("Have a helper compare insurers.", {
      uses: [["sessions_spawn", { task: "Compare insurers and report the best offer." }]],
      reply: "A helper is on it.",
      delegated: { child, report: { reply: `The helper is back. ${report}`, needs: { report } } },
    });
    this.#ask("Which number was that offer?", { needs: { report } });
  }
}
