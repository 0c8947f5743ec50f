/** Finds the files, listings and hook output that a host has joined into one text of instructions. */
import { estimateTokens } from "@contextclaw/core";
import { type PrefixPart, serverKeyOf, toolNamePart } from "./parts.ts";

interface Section {
  opening: RegExp;
  /** A section with an ending may quote other openings. One without ends where the next opens. */
  ending?: RegExp;
  parts(text: string, named: string | undefined, servers: ReadonlySet<string>): PrefixPart[];
}

const part = (kind: PrefixPart["kind"], name: string, text: string): PrefixPart => ({
  kind,
  name,
  tokens: estimateTokens(text),
});

const file: Section["parts"] = (text, path = "AGENTS.md") => [part("memory", path, text)];
const skills: Section["parts"] = (text) => [part("skills", SKILL_LISTING, text)];

/** Codex joins the user's own file and the project's. For the latter it names only the folder that it works in. */
const codexFiles: Section["parts"] = (text, folder) => {
  const project = folder ? Math.max(0, text.indexOf("\n--- project-doc ---\n")) : text.length;
  const own = part("memory", "~/.codex/AGENTS.md", text.slice(0, project));
  return [own, part("memory", `${folder}/AGENTS.md`, text.slice(project))];
};

/** Each server's text is under a heading, and may have headings of its own. So a later one must name a known server. */
const serverInstructions: Section["parts"] = (text, _, servers) => {
  let owner: string | undefined;
  return text.split(/^(?=## )/m).map((block) => {
    const heading = /^## (.{1,100})/.exec(block)?.[1];
    if (heading && (!owner || servers.has(serverKeyOf(heading)))) owner = heading;
    return owner ? part("mcp", owner, block) : part("system", SYSTEM_PROMPT, block);
  });
};

const toolNames: Section["parts"] = (text) => text.split("\n").map(toolNamePart);

export const SYSTEM_PROMPT = "system prompt";
export const SKILL_LISTING = "skill listing";

const END_OF_LIST = /\n\n(?!- )|\n<\/system-reminder>/g;

const SECTIONS: Section[] = [
  // Claude Code
  {
    opening: /^Contents of ((?:[/~]|[A-Z]:\\).{1,400}?)(?: \([^()\n]{1,200}\))?:\n/gm,
    ending: /\n(?=Contents of (?:[/~]|[A-Z]:\\).{1,600}:\n|<\/system-reminder>)/g,
    parts: file,
  },
  { opening: /^The following skills are available for use with.{0,80}\n+/gm, ending: END_OF_LIST, parts: skills },
  {
    opening: /^Available agent types for the Agent tool:\n/gm,
    ending: END_OF_LIST,
    parts: (text) => [part("agents", "agent listing", text)],
  },
  { opening: /^The following deferred tools are now available.{0,600}\n/gm, ending: END_OF_LIST, parts: toolNames },
  { opening: /^# MCP Server Instructions\n/gm, parts: serverInstructions },
  {
    opening: /^SessionStart(?::\w+)? hook (?:success|additional context): /gm,
    parts: (text) => [part("hook", "SessionStart", text)],
  },
  {
    opening:
      /^(?:<\/system-reminder>|# Environment\nYou have been invoked|gitStatus: |Today's date is |\w+ hook \w+)/gm,
    parts: (text) => [part("system", SYSTEM_PROMPT, text)],
  },
  // Codex
  { opening: /^# AGENTS\.md instructions(?: for (.{1,400}))?\n/gm, ending: /<\/INSTRUCTIONS>/g, parts: codexFiles },
  { opening: /^<user_instructions>/gm, ending: /<\/user_instructions>/g, parts: file },
  // One line of its list of deferred tools.
  { opening: /^- mcp__([\w-]{1,100}): /gm, ending: /$/gm, parts: (text, server = "") => [part("mcp", server, text)] },
  { opening: /^<skills_instructions>/gm, ending: /<\/skills_instructions>/g, parts: skills },
  // pi, OpenClaw, OpenCode and Gemini CLI
  { opening: /^ *<available_skills>/gm, ending: /<\/available_skills>/g, parts: skills },
  { opening: /^<project_instructions path="(.{1,400})">/gm, ending: /<\/project_instructions>/g, parts: file },
  { opening: /^--- Context from: (.{1,400}) ---$/gm, ending: /^--- End of Context from: .*/gm, parts: file },
  { opening: /^(?:## |Instructions from: )((?:[/~]|[A-Z]:\\).{1,400}\.md)$/gm, parts: file },
  {
    opening: /^(?:<!-- OPENCLAW_CACHE_BOUNDARY -->|## Silent Replies$)/gm,
    parts: (text) => [part("system", SYSTEM_PROMPT, text)],
  },
];

function endOf(text: string, ending: RegExp, from: number): number {
  ending.lastIndex = from;
  return ending.test(text) ? ending.lastIndex : text.length;
}

/**
 * The parts of a text, in order and not yet joined. What no section claims is a "system" part.
 * `servers` are the MCP servers that are known from their tools.
 */
export function splitInstructions(text: string, servers: Iterable<string> = []): PrefixPart[] {
  const openings = SECTIONS.flatMap((section) =>
    [...text.matchAll(section.opening)].map((found) => ({ section, found })),
  );
  openings.sort((a, b) => a.found.index - b.found.index);
  const known = new Set(servers);
  const parts: PrefixPart[] = [];
  let done = 0;
  for (const [at, { section, found }] of openings.entries()) {
    if (found.index < done) continue;
    parts.push(part("system", SYSTEM_PROMPT, text.slice(done, found.index).trim()));
    const next = openings[at + 1]?.found.index ?? text.length;
    done = section.ending ? endOf(text, section.ending, found.index + found[0].length) : next;
    for (const each of section.parts(text.slice(found.index, done), found[1], known)) {
      parts.push(each);
      if (each.tools) known.add(each.name);
    }
  }
  return [...parts, part("system", SYSTEM_PROMPT, text.slice(done).trim())].filter(({ tokens }) => tokens > 0);
}
