/** The first version of each family that binds a thinking block to all that precedes it. Later ones are taken to. */
const FIRST_BOUND: Record<string, number> = { opus: 5.5, fable: 5.1 };
/** For other families the first version is not known. Treating a model as bound costs a little; the reverse fails requests. */
const OTHER_FAMILIES = 5.1;

export function bindsThinking(model: string | undefined): boolean {
  const [, family = "", major, minor = "0"] =
    /(opus|fable|sonnet|haiku|mythos)-(\d{1,2})(?!\d)(?:[.-](\d)(?!\d))?/i.exec(model ?? "") ?? [];
  return major !== undefined && Number(`${major}.${minor}`) >= (FIRST_BOUND[family.toLowerCase()] ?? OTHER_FAMILIES);
}
