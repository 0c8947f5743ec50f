import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";

/**
 * Fills `mirror` with links to all that `real` holds, but for `own`. A program that is given the mirror writes through
 * them, except where it adds, replaces or deletes a whole entry. The function that is returned carries those over.
 * What is named in `copied` is there as a copy, and only to be read.
 */
export function mirrorFolder(real: string, mirror: string, own: string, copied: string[] = []): () => void {
  const namesIn = (folder: string) => readdirSync(folder).filter((name) => name !== own && !copied.includes(name));
  mkdirSync(mirror, { recursive: true });
  const linked = namesIn(real);
  for (const name of linked) symlinkSync(join(real, name), join(mirror, name));
  for (const name of copied) cpSync(join(real, name), join(mirror, name), { recursive: true });
  return () => {
    // Were the mirror itself removed, that would not mean that the user's files are to go.
    if (!existsSync(join(mirror, own))) return;
    const present = namesIn(mirror);
    for (const name of present)
      if (!lstatSync(join(mirror, name)).isSymbolicLink()) {
        // Through a link of the user's, as into a repository of dotfiles.
        const target = existsSync(join(real, name)) ? realpathSync(join(real, name)) : join(real, name);
        cpSync(join(mirror, name), target, { recursive: true, verbatimSymlinks: true });
      }
    for (const name of linked)
      if (!present.includes(name) && statSync(join(real, name), { throwIfNoEntry: false })?.isFile())
        rmSync(join(real, name));
  };
}
