/** Takes an option out of an agent's arguments, in each of its spellings: `--name value`, `--name=value`, `-nvalue`. */
export function takeOption(args: readonly string[], ...names: string[]): { values: string[]; rest: string[] } {
  const [values, rest, left] = [[] as string[], [] as string[], [...args]];
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    if (arg === "--") return { values, rest: [...rest, arg, ...left] };
    const given = arg;
    const name = names.find((each) => given.startsWith(each.startsWith("--") ? `${each}=` : each));
    if (names.includes(arg) && left.length > 0) values.push(left.shift() ?? "");
    else if (name && arg !== name) values.push(arg.slice(name.length).replace(/^=/, ""));
    else rest.push(arg);
  }
  return { values, rest };
}

/** The first of these flags that an agent's arguments have. */
export function flagIn(args: readonly string[], ...flags: string[]): string | undefined {
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return flags.find((flag) => options.some((arg) => arg === flag || arg.startsWith(`${flag}=`)));
}
