/** A program that only runs another. */
interface Wrapper {
  /** Its options that take the next word as their value. */
  valued?: string;
  /** How many words stand between its options and the command. */
  operands?: number;
  /** It joins the remaining words and gives them to a shell. */
  script?: boolean;
}

const PACKAGE_RUNNER: Wrapper = { valued: "-p --package -w --workspace --filter -F -C --dir --prefix" };
const PYTHON_RUNNER: Wrapper = {
  valued: "--with --with-requirements --from --python -p --project --directory --package --extra --group --env-file",
};
const CONTAINER: Wrapper = { valued: "-e --env --env-file -u --user -w --workdir --index", operands: 1 };

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    sudo: { valued: "-u --user -g --group -h --host -p -C -D -R -T -U" },
    doas: { valued: "-u" },
    env: { valued: "-u --unset -C --chdir" },
    "cross-env": {},
    time: { valued: "-f -o" },
    timeout: { valued: "-k -s --kill-after --signal", operands: 1 },
    nice: { valued: "-n" },
    nohup: {},
    exec: { valued: "-a" },
    command: {},
    stdbuf: { valued: "-i -o -e" },
    xargs: { valued: "-I -n -P -L -d -a -s -E --max-args --max-procs --max-chars --delimiter --arg-file" },
    corepack: {},
    npx: PACKAGE_RUNNER,
    pnpx: PACKAGE_RUNNER,
    bunx: PACKAGE_RUNNER,
    "npm exec": PACKAGE_RUNNER,
    "pnpm exec": PACKAGE_RUNNER,
    "pnpm dlx": PACKAGE_RUNNER,
    "yarn exec": PACKAGE_RUNNER,
    "yarn dlx": PACKAGE_RUNNER,
    uvx: PYTHON_RUNNER,
    "uv run": PYTHON_RUNNER,
    "pipx run": { valued: "--spec" },
    "poetry run": {},
    "pipenv run": {},
    "pdm run": {},
    "conda run": { valued: "-n --name -p --prefix" },
    "bundle exec": {},
    "docker exec": CONTAINER,
    "podman exec": CONTAINER,
    ssh: { valued: "-p -i -o -l -F -J -L -R -D -b -c -E -S", operands: 1, script: true },
    eval: { script: true },
  }),
);

/** Options that a package manager takes before its subcommand. */
const LEADING = "--filter -F -C --dir --prefix --cwd -w --workspace --directory --project";
const SHELL = /^(?:ba|z|da|k|a)?sh$/;
const PYTHON = /^(?:python|pypy|py)[\d.]*$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

export type Unwrapped = { argv: string[] } | { script: string };

/** Peels `sudo`, `npx`, `python -m` and the like. `argv[0]` loses its folder, version and `.exe`. */
export function unwrap(words: readonly string[]): Unwrapped {
  let argv = named(words);
  for (let depth = 0; depth < 16; depth++) {
    const inner = peel(argv);
    if (typeof inner === "string") return { script: inner };
    if (!inner?.length) break;
    argv = named(inner);
  }
  return { argv };
}

function named([program = "", ...args]: readonly string[]): string[] {
  const base = program.slice(Math.max(program.lastIndexOf("/"), program.lastIndexOf("\\")) + 1);
  return [base.replace(/(?<=.)@.*$|\.(?:exe|cmd|bat)$/s, ""), ...args];
}

function peel(argv: string[]): string[] | string | undefined {
  const [program = ""] = argv;
  if (SHELL.test(program)) {
    const flag = argv.findIndex((word) => /^-[a-z]{0,4}c[a-z]{0,4}$/.test(word));
    if (flag < 0 || !argv.slice(1, flag).every(isShellOption)) return undefined;
    return argv.slice(flag + 1).find((word) => !isShellOption(word));
  }
  if (PYTHON.test(program)) {
    const flag = argv.indexOf("-m");
    return flag > 0 && skipOptions(argv, 1, "-W -X") > flag ? argv.slice(flag + 1) : undefined;
  }
  if (program === "command" && /^-[vV]$/.test(argv[1] ?? "")) return undefined;
  if (/^(?:kubectl|mise)$/.test(program) && argv.includes("exec") && argv.includes("--"))
    return argv.slice(argv.indexOf("--") + 1);

  const subcommand = WRAPPERS.has(program) ? 0 : skipOptions(argv, 1, LEADING);
  const wrapper = WRAPPERS.get(subcommand ? `${program} ${argv[subcommand]}` : program);
  if (!wrapper) return undefined;
  const rest = argv.slice(skipOptions(argv, subcommand + 1, wrapper.valued) + (wrapper.operands ?? 0));
  return wrapper.script && rest.length > 0 ? rest.join(" ") : rest;
}

const isShellOption = (word: string): boolean => word.startsWith("-") || word === "pipefail";

/** The index of the first word from `start` that is no option, option value or assignment. */
export function skipOptions(argv: readonly string[], start: number, valued = ""): number {
  const takesValue = valued.split(" ");
  let index = start;
  for (let word = argv[index]; word !== undefined; word = argv[index]) {
    if (word === "--") return index + 1;
    if (!word.startsWith("-") && !ASSIGNMENT.test(word)) break;
    index += takesValue.includes(word) ? 2 : 1;
  }
  return index;
}
