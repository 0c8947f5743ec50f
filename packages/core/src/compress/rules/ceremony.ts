import { startsWithAny } from "../../text.ts";

/** Ceremony: the progress, advice and banners that one tool prints. No rule here ever removes a line that is an alarm. */
export interface Ceremony {
  programs: RegExp;
  /** The subcommands to which the rules apply: others print the user's own text. */
  subcommands: RegExp;
  /** Advice and download lines, removed from level `safe` on. */
  advice: RegExp;
  /** The steps of an install or a build, removed at level `eco`. */
  steps?: RegExp;
}

const NPM_ADVICE = /npm notice\b|npm http fetch GET [23]|\d+ packages? (?:is|are) looking for funding| +run `npm fund`/;

export const CEREMONIES: readonly Ceremony[] = [
  {
    programs: /^git$/,
    subcommands:
      /^(?:status|init|clone|fetch|pull|push|add|commit|merge|rebase|checkout|switch|cherry-pick|revert|stash|submodule|gc)$/,
    advice: startsWithAny(
      /\s*\(use "git |hint:/,
      /(?:remote: )?(?:Enumerating|Counting|Compressing|Receiving|Writing|Unpacking) objects: /,
      /(?:remote: )?(?:Resolving deltas: |Updating files: |Delta compression using |Total \d+ \(delta )/,
    ),
  },
  {
    programs: /^pip[\d.]*$/,
    subcommands: /^(?:install|download|wheel)$/,
    advice: startsWithAny(
      /\s*(?:Collecting|Downloading|Using cached|Requirement already satisfied:) /,
      /\s*(?:[━╸╺]{5}|\|[█▏▎▍▌▋▊▉ ]{5,80}\| [\d.]+ ?[kMG]?B)|\[notice\] /,
    ),
    steps: startsWithAny(
      /\s*(?:Looking in (?:indexes|links):|Obtaining dependency information|Installing collected packages:)/,
      /\s*(?:Preparing (?:wheel )?metadata|Installing (?:build|backend) dependencies|Getting requirements to build)/,
      /\s*(?:Building wheels? for|Created wheel for|Stored in directory:|Running setup\.py|Successfully built) /,
      /\s*(?:Attempting uninstall:|Found existing installation:|Uninstalling \S+:$)/,
    ),
  },
  {
    programs: /^npm$/,
    subcommands: /^(?:install|i|ci|add|update|up|uninstall|rm|remove|dedupe|prune|audit|test|t|run|run-script)$/,
    advice: startsWithAny(NPM_ADVICE),
    steps: startsWithAny(/npm (?:http|timing|sill|silly|verb|verbose|info) /),
  },
  {
    programs: /^pnpm$/,
    subcommands: /^(?:install|i|add|update|up|remove|rm|fetch|dedupe)$/,
    advice: startsWithAny(/Progress: resolved |Downloading \S+: |[+-]{10,}$/),
    steps: startsWithAny(
      /Lockfile is up to date|Packages are (?:hard linked|copied)| +(?:Content-addressable|Virtual) store/,
    ),
  },
  {
    programs: /^yarn$/,
    subcommands: /^(?:|install|add|upgrade|up|remove)$/,
    advice: startsWithAny(
      /\[\d\/\d\] .{0,5}(?:Resolving|Fetching|Linking|Building|Rebuilding|Validating) |info Visit |➤ YN0013: /,
    ),
    steps: startsWithAny(/[├└]─ \S+@\d|info (?:Direct|All) dependencies|➤ YN0000: [┌└]/),
  },
  {
    programs: /^cargo$/,
    subcommands: /^(?:build|b|check|c|test|t|clippy|doc|fetch|install|update|add|nextest)$/,
    advice: startsWithAny(/ *Download(?:ing|ed) (?:crates \.\.\.|\d+ crates?|\S+ v\d)| *Updating \S+ index$/),
    steps: startsWithAny(/ *(?:Compiling|Checking|Fresh|Documenting) \S+ v\d| *Blocking waiting for file lock/),
  },
  {
    programs: /^(?:docker|podman|docker-compose)$/,
    subcommands: /^(?:pull|push|build|buildx)$/,
    advice: startsWithAny(
      / ?[0-9a-f]{12}:? (?:Pulling fs layer|Waiting|Downloading|Verifying Checksum|Download complete|Extracting)/,
      / ?[0-9a-f]{12}:? (?:Pull complete|Already exists|Preparing|Pushing|Pushed|Layer already exists)/,
      /#\d+ (?:sha256:[0-9a-f]+ [\d.]+[kMG]?B \/|extracting sha256:|transferring \w+:)|What's next:?$/,
    ),
    steps: startsWithAny(/#\d+ (?:DONE [\d.]+s|CACHED)$| ---> |Removing intermediate container /),
  },
  {
    programs: /^apt(?:-get)?$/,
    subcommands: /^(?:install|reinstall|update|upgrade|dist-upgrade|full-upgrade|remove|purge|autoremove|download)$/,
    advice: startsWithAny(
      /(?:Get|Hit):\d+ |\(Reading database \.\.\./,
      /(?:Reading (?:package lists|state information)|Building dependency tree)\.\.\./,
    ),
    steps: startsWithAny(
      /(?:Selecting previously unselected package|Preparing to unpack|Processing triggers for) /,
      /(?:Unpacking|Setting up) \S+ \(\d|update-alternatives: using /,
    ),
  },
  {
    programs: /^brew$/,
    subcommands: /^(?:install|reinstall|upgrade|update|fetch)$/,
    advice: startsWithAny(
      /==> (?:Downloading|Fetching) |Already downloaded: |#+ +[\d.]+%$/,
      /(?:Disable this behaviour by setting|Hide these hints with) `?HOMEBREW_/,
    ),
    steps: startsWithAny(/==> (?:Pouring |Running `brew cleanup|Installing \S+ dependency: )|Removing: \//),
  },
];

export const ANY_STEP = startsWithAny(
  ...CEREMONIES.flatMap(({ advice, steps }) => (steps ? [advice, steps] : advice)),
  /(?:\[INFO\] )?Download(?:ing|ed)(?: from [\w.-]+)?: |go: downloading /,
);

/** Lines that say nothing once the command has ended. Only these may go without the original being stored. */
const PURE = startsWithAny(
  /\s*(?:(?:hint|Progress|Get|Hit):|\(use "git )/,
  /\s*(?:Collecting|Downloading|Downloaded|Using cached|Requirement already satisfied|npm notice)\b/,
  /[\w :]{1,40} \d{1,3}% \(/,
);

const GAUGE = /\d ?%|\d\/\d|[\u2800-\u28ff━█]|[=#]{3}|\.\.\.|^[-\\|/]$/;

export const isOverwritten = ({ end }: { end: string }): boolean => end !== "\n" && end.endsWith("\r");

export const isPureCeremony = (line: { text: string; end: string }): boolean =>
  line.text.trim() === "" || PURE.test(line.text) || (isOverwritten(line) && GAUGE.test(line.text));
