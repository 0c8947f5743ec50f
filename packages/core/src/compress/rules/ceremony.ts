import { startsWithAny } from "../../text.ts";

/**
 * Ceremony: the progress, advice and banners that one tool prints. A rule spells out the line that it removes, because
 * a prefix such as `hint:` or `npm notice` also opens news. No rule here ever removes a line that is an alarm.
 */
export interface Ceremony {
  programs: RegExp;
  /** The subcommands to which the rules apply: others print the user's own text. */
  subcommands: RegExp;
  /** Progress and stock advice, which say nothing of the project. Removed from level `safe` on. */
  advice: RegExp;
  /**
   * Lines that name what is fetched. `safe` removes them only beside a `summary`, which names it again: after a failure
   * they alone tell which package it was.
   */
  downloads?: { lines: RegExp; summary: RegExp };
  /** The steps of an install or a build, removed at level `eco`. */
  steps?: RegExp;
}

export const CEREMONIES: readonly Ceremony[] = [
  {
    programs: /^git$/,
    subcommands:
      /^(?:status|init|clone|fetch|pull|push|add|commit|merge|rebase|checkout|switch|cherry-pick|revert|stash|submodule|gc)$/,
    advice: startsWithAny(
      // How to go on with a merge or a rebase depends on where it stopped, so that advice stays.
      / +\(use "git [^"]{1,60}" to (?:unstage|(?:update|include in) what will be committed|discard changes in working directory)\)$/,
      / +\(use "git (?:push" to publish your local commits|pull" to update your local branch)\)$/,
      /hint:$|hint: (?:Disable this message with|Turn this message off by running|"git config (?:set )?advice\.)/,
      // The lecture on naming the first branch, bar its first line, which has the name.
      /hint: (?:is subject to change\. To configure|of your new repositories, which|Names commonly chosen instead of)/,
      /hint: (?:'development'\. The just-created|\s+git (?:config --global init\.defaultBranch|branch -m) <name>$)/,
      /(?:remote: )?(?:Enumerating|Counting|Compressing|Receiving|Writing|Unpacking) objects: +\d/,
      /(?:remote: )?(?:(?:Resolving deltas|Updating files): +\d+% \(|Delta compression using up to |Total \d+ \(delta )/,
    ),
  },
  {
    programs: /^pip[\d.]*$/,
    subcommands: /^(?:install|download|wheel)$/,
    advice: startsWithAny(
      /\s*(?:[━╸╺ ]{5,200}|\|[█▏▎▍▌▋▊▉ ]{5,80}\| )[\d./]+ ?(?:[kMG]?B|bytes)\b/,
      /\[notice\] (?:A new release of pip (?:is )?available: |To update, run: .{0,200}install --upgrade pip$)/,
    ),
    downloads: {
      lines: startsWithAny(
        /\s*Collecting [^\s:]+(?: \(from .+\))?$/,
        /\s*(?:Downloading|Using cached) \S+\.(?:whl|gz|bz2|zip|metadata)(?: \([\d.]+ ?\w+\))?$/,
      ),
      summary: /^Successfully (?:installed|downloaded) /,
    },
    steps: startsWithAny(
      // What was asked for by name, or in a file, stays: its version is the answer.
      /\s*Requirement already satisfied: .{1,500} \(from (?!-r )/,
      /\s*(?:Looking in (?:indexes|links):|Obtaining dependency information|Installing collected packages:)/,
      /\s*(?:Preparing (?:wheel )?metadata|Installing (?:build|backend) dependencies|Getting requirements to build)/,
      /\s*(?:Building wheels? for|Created wheel for|Stored in directory:|Running setup\.py|Successfully built) /,
      /\s*(?:Attempting uninstall:|Found existing installation:|Uninstalling \S+:$)/,
    ),
  },
  {
    programs: /^npm$/,
    subcommands: /^(?:install|i|ci|add|update|up|uninstall|rm|remove|dedupe|prune|audit|test|t|run|run-script)$/,
    advice: startsWithAny(
      /npm notice$|npm notice (?:New \w+ version of npm available!|Changelog: <?https:\/\/github\.com\/npm\/cli\/)/,
      /npm notice (?:To update run:|Run) `?npm install -g npm@/,
      /\d+ packages? (?:is|are) looking for funding$| +run `npm fund` for details$/,
    ),
    steps: startsWithAny(
      /npm (?:http (?:fetch \w+ [23]\d\d|cache)|timing|sill|silly|verb|verbose|info (?:using|it worked)) /,
    ),
  },
  {
    programs: /^pnpm$/,
    subcommands: /^(?:install|i|add|update|up|remove|rm|fetch|dedupe)$/,
    advice: startsWithAny(/Progress: resolved \d+, reused \d|Downloading \S+: [\d.]+ ?[kKMG]?B\/|[+-]{10,}$/),
    steps: startsWithAny(
      /Lockfile is up to date|Packages are (?:hard linked|copied)| +(?:Content-addressable|Virtual) store/,
    ),
  },
  {
    programs: /^yarn$/,
    subcommands: /^(?:|install|add|upgrade|up|remove)$/,
    advice: startsWithAny(
      /\[\d\/\d\] .{0,5}(?:(?:Resolving|Fetching|Building fresh|Rebuilding all) packages|Linking dependencies)\.\.\.$/,
      /\[\d\/\d\] .{0,5}Validating package\.json\.\.\.$|info Visit https:\/\/yarnpkg\.com\//,
      /➤ YN0013: .{1,200} will be fetched/,
    ),
    steps: startsWithAny(/[├└]─ \S+@\d|info (?:Direct|All) dependencies|➤ YN0000: [┌└]/),
  },
  {
    programs: /^cargo$/,
    subcommands: /^(?:build|b|check|c|test|t|clippy|doc|fetch|install|update|add|nextest)$/,
    advice: startsWithAny(/ *(?:Downloading crates \.\.\.$|Downloaded \d+ crates? \(|Updating \S+ index$)/),
    downloads: {
      lines: /^ *Download(?:ing|ed) \S+ v\d\S*$/,
      summary: /^ *(?:Compiling|Checking|Documenting) \S+ v\d/,
    },
    steps: startsWithAny(/ *(?:Compiling|Checking|Fresh|Documenting) \S+ v\d| *Blocking waiting for file lock/),
  },
  {
    programs: /^(?:docker|podman|docker-compose)$/,
    subcommands: /^(?:pull|push|build|buildx)$/,
    advice: startsWithAny(
      / ?[0-9a-f]{12}:? (?:Pulling fs layer|Waiting|Verifying Checksum|Download complete|Pull complete)$/,
      / ?[0-9a-f]{12}:? (?:(?:Already exists|Preparing|Pushed|Layer already exists)$|(?:Downloading|Extracting|Pushing)(?:$| +[[\d]))/,
      // The last line of a transfer, which ends in "done", stays: it shows a build context that is too large.
      /#\d+ (?:sha256:[0-9a-f]+ [\d.]+[kMG]?B \/|extracting sha256:|transferring \w+:[ \d.kMGBs]*$)|What's next:?$/,
    ),
    steps: startsWithAny(
      /#\d+ (?:DONE [\d.]+s|CACHED)$|Removing intermediate container /,
      / ---> (?:Using cache|(?:Running in |Removed intermediate container )?[0-9a-f]{12})$/,
    ),
  },
  {
    programs: /^apt(?:-get)?$/,
    subcommands: /^(?:install|reinstall|update|upgrade|dist-upgrade|full-upgrade|remove|purge|autoremove|download)$/,
    advice: startsWithAny(
      /\(Reading database \.\.\.(?:$| \d)/,
      /(?:Reading (?:package lists|state information)|Building dependency tree)\.\.\.(?: Done| \d+%)?$/,
    ),
    downloads: { lines: /^(?:Get|Hit):\d+ \S+:/, summary: /^(?:Unpacking|Setting up) \S+ \(\d/ },
    steps: startsWithAny(
      /(?:Selecting previously unselected package|Preparing to unpack|Processing triggers for) /,
      /(?:Unpacking|Setting up) \S+ \(\d|update-alternatives: using /,
    ),
  },
  {
    programs: /^brew$/,
    subcommands: /^(?:install|reinstall|upgrade|update|fetch)$/,
    advice: startsWithAny(/#+ +[\d.]+%$|(?:Disable this behaviour by setting|Hide these hints with) `?HOMEBREW_/),
    downloads: {
      lines: /^(?:==> (?:Downloading (?:from )?https?:|Fetching )|Already downloaded: )/,
      summary: /^(?:==> Pouring |🍺)/,
    },
    steps: startsWithAny(/==> (?:Pouring |Running `brew cleanup|Installing \S+ dependency: )|Removing: \//),
  },
];

/** What `eco` removes of one tool's output. */
export const stepsOf = ({ advice, downloads, steps }: Ceremony): RegExp =>
  startsWithAny(advice, ...[downloads?.lines, steps].flatMap((rule) => rule ?? []));

export const ANY_STEP = startsWithAny(
  ...CEREMONIES.map(stepsOf),
  /(?:\[INFO\] )?Download(?:ing|ed)(?: from [\w.-]+)?: (?:https?|file):|go: downloading /,
);

/** What `safe` removes of these lines of the tool's. Such a line may go without being stored. */
export function noiseIn(lines: readonly { body: string }[], { advice, downloads }: Ceremony): RegExp {
  const restated = downloads && lines.some(({ body }) => downloads.summary.test(body));
  return restated ? startsWithAny(advice, downloads.lines) : advice;
}
