import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";

/** Names of entries that are more than a link. */
interface Exceptions {
  /** The caller makes it. */
  own: string;
  /** They are copies, and only to be read. */
  copied?: string[];
  /** They go if their link has gone. No others do, since a cleaner of old temporary files may have removed it. */
  deletable?: string[];
}

/**
 * Fills `mirror` with links to all that `real` holds. A program that is given the mirror writes through them, except
 * where it adds, replaces or deletes a whole entry. The function that is returned carries those changes over.
 */
export function mirrorFolder(
  real: string,
  mirror: string,
  { own, copied = [], deletable = [] }: Exceptions,
): () => void {
  const namesIn = (folder: string) => readdirSync(folder).filter((name) => name !== own && !copied.includes(name));
  mkdirSync(mirror, { recursive: true });
  const linked = namesIn(real);
  for (const name of linked) symlinkSync(join(real, name), join(mirror, name));
  for (const name of copied) cpSync(join(real, name), join(mirror, name), { recursive: true });
  return () => {
    const present = namesIn(mirror);
    for (const name of present.filter((each) => !lstatSync(join(mirror, each)).isSymbolicLink())) {
      // Through a link of the user's, as into a repository of dotfiles.
      const target = existsSync(join(real, name)) ? realpathSync(join(real, name)) : join(real, name);
      cpSync(join(mirror, name), target, { recursive: true, verbatimSymlinks: true });
    }
    for (const name of deletable)
      if (linked.includes(name) && !present.includes(name)) rmSync(join(real, name), { force: true });
  };
}
