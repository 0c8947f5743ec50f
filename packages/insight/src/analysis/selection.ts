import { basename, resolve } from "node:path";
import type { Session } from "../session.ts";
import type { Source } from "../sources/source.ts";

/** Which sessions and calls a command is about. */
export interface Selection {
  /** Files, folders or "-". None means all on this machine. */
  paths: readonly string[];
  /** The start of an id, or a whole title. */
  session?: string;
  /** An OpenClaw agent's id, or a program. */
  agent?: string;
  /** A part of the working folder's path. */
  project?: string;
  /** Epoch ms. */
  since?: number;
  until?: number;
}

const projectPart = (wanted: string): string =>
  /^\.\.?($|[\\/])/.test(wanted) ? resolve(wanted) : wanted.replace(/(?<=.)[\\/]$/, "");

const inProject = (folder: string, wanted: string): boolean =>
  folder.toLowerCase().includes(projectPart(wanted).toLowerCase());

/** The same selection, in a form that means the same from any working folder. */
export function anchored({ paths, session, agent, project, since, until }: Selection) {
  const places = paths.map((path) => (path === "-" ? path : resolve(path)));
  return { paths: places, session, agent, project: project && projectPart(project), since, until };
}

export function selects({ session: id, agent, project }: Selection, session: Session): boolean {
  if (id !== undefined && !session.id.startsWith(id) && session.title !== id) return false;
  const program = session.agent === "pi" || session.agent === "proxy" ? undefined : session.format;
  if (agent !== undefined && agent !== session.agent && agent !== program) return false;
  return project === undefined || inProject(session.project ?? "", project);
}

/** The proxy knows no project, and names each file for its session. */
const selectsProxy = ({ session = "", agent = "proxy", project }: Selection, { path }: Source): boolean =>
  agent === "proxy" && project === undefined && basename(path).startsWith(session);

/**
 * False where the source need not be read. An unselected proxy record is skipped, or calls that it shares with its
 * client would be counted as its own.
 */
export function maySelect(selection: Selection, source: Source): boolean {
  const { since } = selection;
  if (source.agent === "proxy" && !selectsProxy(selection, source)) return false;
  return source.named || since === undefined || source.modifiedAt === 0 || source.modifiedAt >= since;
}
